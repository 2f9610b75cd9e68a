"use client";

/** "Director, please", on every screen of a game, and aloud for a director who wants that. */
import { Bell, BellOff, Hand } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "@/app/_components/link";
import type { CallingTables } from "@/lib/club/calls/calling-tables";
import { PREFERENCES } from "@/lib/stored/browser-director";
import { allowSound, chime } from "@/lib/web/chime";
import { useKept } from "@/lib/web/kept/use-kept";
import { useLiveJson } from "@/lib/web/live/use-live-json";

function useSound(): [boolean, (sound: boolean) => void] {
  const [preferences, setPreferences] = useKept(PREFERENCES, "director");
  return [preferences?.sound ?? false, (sound) => setPreferences({ ...preferences, sound })];
}

export function SoundSwitch(): ReactNode {
  const [sound, setSound] = useSound();
  const Icon = sound ? Bell : BellOff;
  return (
    <button
      type="button"
      role="switch"
      aria-checked={sound}
      title="Play a sound on this device when a table calls"
      className="btn btn-quiet shrink-0 gap-1 px-2 text-sm"
      onClick={() => {
        if (!sound) chime();
        setSound(!sound);
      }}
    >
      <Icon aria-hidden size={18} />
      Chime <span aria-hidden>{sound ? "on" : "off"}</span>
    </button>
  );
}

/** Sounds once for each call that arrives while the page is open. */
function useChime(calls: CallingTables["calls"], sound: boolean): void {
  const heard = useRef(new Set(calls.map(({ id }) => id)));
  useEffect(() => {
    if (sound && calls.some(({ id }) => !heard.current.has(id))) chime();
    for (const { id } of calls) heard.current.add(id);
  }, [calls, sound]);

  useEffect(() => {
    if (!sound) return;
    const listening = new AbortController();
    for (const type of ["click", "keydown"])
      window.addEventListener(type, allowSound, { signal: listening.signal });
    return () => listening.abort();
  }, [sound]);
}

export function DirectorPlease({ initial }: { initial: CallingTables }): ReactNode {
  const base = `/direct/${initial.gameId}`;
  const [sound] = useSound();
  const { view } = useLiveJson(`${base}/called`, initial, () => false, sound);
  const { calls } = initial.version > view.version ? initial : view;
  useChime(calls, sound);

  // These two pages list the calls themselves, and a call's own pages are the answer to it.
  const path = usePathname();
  const listed = path === `${base}/tables` || path === `${base}/calls`;
  const shown = listed ? [] : calls.filter(({ id }) => !path.startsWith(`${base}/calls/${id}`));
  return (
    <div aria-live="assertive" className="sticky top-0 z-20 print:hidden">
      {shown.length > 0 && (
        <section
          aria-label="Tables calling"
          className="mb-4 flex flex-wrap items-center gap-x-3 gap-y-1 rounded-lg border-2 border-warn bg-warn-soft px-3 py-1.5"
        >
          <p className="flex items-center gap-2 font-semibold">
            <Hand aria-hidden size={20} /> Director, please
          </p>
          {shown.map(({ id, table }) => (
            <Link key={id} href={`${base}/calls/${id}`} className="btn btn-primary px-3">
              {table ?? "Open the call"}
            </Link>
          ))}
        </section>
      )}
    </div>
  );
}
