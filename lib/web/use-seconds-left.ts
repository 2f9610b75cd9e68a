import { useEffect, useState } from "react";
import { type Clock, secondsLeftAt } from "@/lib/games/room/clock";

/** Counts down from the server's time, `now`, so that this device's own clock need not be right. */
export function useSecondsLeft(clock: Clock | null, now: number): number | null {
  const [tick, setTick] = useState({ from: now, elapsed: 0 });
  useEffect(() => {
    const start = Date.now();
    const timer = setInterval(() => setTick({ from: now, elapsed: Date.now() - start }), 500);
    return () => clearInterval(timer);
  }, [now]);
  return clock && secondsLeftAt(clock, now + (tick.from === now ? tick.elapsed : 0));
}
