import { afterEach, expect, test, vi } from "vitest";
import { createEngine } from "@/lib/db/engine";

afterEach(() => void vi.useRealTimers());

test("a database that cannot start is tried ever less often, and at least every 30 seconds", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const began = performance.now();
  const seconds = [];
  const engine = createEngine({
    start() {
      seconds.push((performance.now() - began) / 1000);
      return Promise.reject(new Error("No space left on device"));
    },
  });
  for (let request = 0; request < 200; request++) {
    await expect(engine.running()).rejects.toThrow("No space left");
    vi.advanceTimersByTime(500);
  }
  expect(seconds).toEqual([0, 0.5, 1.5, 3.5, 7.5, 15.5, 31.5, 61.5, 91.5]);
});
