"use client";

import { type ReactNode, useEffect } from "react";
import { reopeningPath, type Write } from "@/lib/device/write";
import { discard, flush, retry } from "@/lib/web/send/queue";
import { useQueue } from "@/lib/web/send/use-queue";
import { CIRCLE_ALERT, Icon, WIFI_OFF } from "./icon";
import { Suited } from "./suited";

function Refused({ write }: { write: Write }): ReactNode {
  const reopen = reopeningPath(write);
  return (
    <div
      role="alert"
      // The wizard that has it open says all this itself.
      className={`flex flex-wrap items-center gap-x-3 gap-y-1 bg-danger-soft px-4 py-2 text-danger ${reopen ? "[body:has([data-refusal])_&]:hidden" : ""}`}
    >
      <Icon shape={CIRCLE_ALERT} className="shrink-0" />
      <p className="flex-1 basis-60">
        <strong>Not saved.</strong> <Suited>{write.label}</Suited>. {write.error}
      </p>
      {reopen && (
        <a href={reopen} className="btn btn-primary">
          Reopen
        </a>
      )}
      <button className="btn" onClick={() => void retry(write)}>
        Try again
      </button>
      <button
        className="btn"
        onClick={() => confirm(`Discard this for good? ${write.label}`) && discard(write.id)}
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
  const unstored = waiting.some((write) => write.unstored);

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

  if (queue.every(({ state }) => state === "saved")) return null;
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
          <Icon shape={WIFI_OFF} className="mt-0.5 shrink-0" />
          <span>
            <strong>{waiting.length} waiting to be sent.</strong>{" "}
            {waiting.find(({ error }) => error)?.error ??
              (unstored
                ? "Keep this page open."
                : "Kept on this device until the connection is back.")}
          </span>
        </p>
      )}
      {queue.map((write) => write.state === "refused" && <Refused key={write.id} write={write} />)}
    </aside>
  );
}
