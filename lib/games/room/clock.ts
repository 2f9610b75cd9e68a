export interface Clock {
  round: number;
  minutes: number;
  /** Milliseconds since 1970, on the server's clock. Null while stopped at `secondsLeft`. */
  endsAt: number | null;
  secondsLeft: number;
}

/** Negative once the time is up. */
export function secondsLeftAt(clock: Clock, now: number): number {
  return clock.endsAt === null ? clock.secondsLeft : Math.ceil((clock.endsAt - now) / 1000);
}

/** `13:05`. */
export function showSeconds(seconds: number): string {
  const left = Math.max(0, seconds);
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}
