"use client";

import { CircleAlert, WifiOff } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { discard, flush, type QueueItem, retry } from "@/lib/web/queue/queue";
import { useQueue } from "@/lib/web/queue/use-queue";
import { Suited } from "./suited";

function Refused({ item }: { item: QueueItem }): ReactNode {
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center gap-x-3 gap-y-1 bg-danger-soft px-4 py-2 text-danger"
    >
      <CircleAlert aria-hidden className="shrink-0" />
      <p className="flex-1 basis-60">
        <strong>Not saved.</strong> <Suited>{item.label}</Suited>. {item.error}
      </p>
      <button className="btn" onClick={() => void retry(item)}>
        Try again
      </button>
      <button
        className="btn"
        onClick={() => confirm(`Discard this for good? ${item.label}`) && discard(item.id)}
      >
        Discard
      </button>
    </div>
  );
}

/** On every page: keeps the device's queue moving, and says what has yet to reach the club. */
export function QueueStatus(): ReactNode {
  const queue = useQueue();
  const waiting = queue.filter(({ state }) => state === "waiting");
  const unstored = waiting.some((item) => item.unstored);

  useEffect(() => {
    const send = (): void => void flush();
    send();
    window.addEventListener("online", send);
    document.addEventListener("visibilitychange", send);
    return () => {
      window.removeEventListener("online", send);
      document.removeEventListener("visibilitychange", send);
    };
  }, []);

  if (queue.every(({ state }) => state === "sent")) return null;
  return (
    <aside
      aria-label="Not yet saved"
      className="sticky bottom-0 z-20 max-h-[50dvh] overflow-y-auto print:hidden"
    >
      {waiting.length > 0 && (
        <p
          role="status"
          className="flex animate-late gap-3 border-t border-line bg-warn-soft px-4 py-3"
        >
          <WifiOff aria-hidden className="mt-0.5 shrink-0" />
          <span>
            <strong>{waiting.length} waiting to be sent.</strong>{" "}
            {waiting.find(({ error }) => error)?.error ??
              (unstored
                ? "Keep this page open."
                : "Kept on this device until the connection is back.")}
          </span>
        </p>
      )}
      {queue.map((item) => item.state === "refused" && <Refused key={item.id} item={item} />)}
    </aside>
  );
}
