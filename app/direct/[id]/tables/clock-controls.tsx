"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { type Clock, secondsLeftAt, showSeconds } from "@/lib/games/room/clock";
import { useSecondsLeft } from "@/lib/web/use-seconds-left";
import { changeClockAction } from "./actions";

interface Props {
  gameId: string;
  clock: Clock | null;
  now: number;
  /** What "Start" offers. `round` is null once the clock has reached the last. */
  next: { round: number | null; last: number; minutes: number };
}

export function ClockControls({ gameId, clock, now, next }: Props): ReactNode {
  const router = useRouter();
  const seconds = useSecondsLeft(clock, now);
  const justRanOut = clock !== null && secondsLeftAt(clock, now) > 0 && (seconds ?? 1) <= 0;
  // Tables become slow when the time is up, with no write to announce it.
  useEffect(() => {
    if (justRanOut && navigator.onLine) router.refresh();
  }, [justRanOut, router]);

  const game = <input type="hidden" name="gameId" value={gameId} />;
  const button = (change: string, label: string): ReactNode => (
    <Submit name="change" value={change} className="btn px-3">
      {label}
    </Submit>
  );
  const start = (
    <Form key={next.round} action={changeClockAction} className="flex flex-wrap items-end gap-2">
      {game}
      <Field
        label="Round"
        name="round"
        type="number"
        min={1}
        max={next.last}
        defaultValue={next.round ?? next.last}
        className="w-24 whitespace-nowrap"
      />
      <Field
        label="Minutes"
        name="minutes"
        type="number"
        min={1}
        defaultValue={next.minutes}
        className="w-24 whitespace-nowrap"
      />
      <Submit name="change" value="start" className="btn btn-primary px-3">
        Start clock
      </Submit>
    </Form>
  );
  return (
    <div className="card flex flex-wrap items-end justify-between gap-4">
      {clock && (
        <Form action={changeClockAction} className="flex flex-wrap items-center gap-2">
          {game}
          <p role="timer" className="basis-full">
            <span className={`text-4xl font-bold ${(seconds ?? 0) <= 0 ? "text-danger" : ""}`}>
              {showSeconds(seconds ?? 0)}
            </span>{" "}
            left in round {clock.round}
          </p>
          {clock.endsAt === null ? button("resume", "Resume") : button("pause", "Pause")}
          {button("longer", "+1 min")}
          {button("shorter", "−1 min")}
        </Form>
      )}
      {next.round === null ? (
        <details>
          <summary>This is the last round. Reset the clock?</summary>
          {start}
        </details>
      ) : (
        start
      )}
    </div>
  );
}
