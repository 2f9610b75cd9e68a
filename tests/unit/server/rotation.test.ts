import { expect, test } from "vitest";
import { expired } from "@/lib/db/backups/folder";

const made = (time, reason = "automatic") => ({ createdAt: new Date(`${time}Z`), reason });

/** Adds backups one at a time, rotating after each as the server does. */
function keptOf(oldestFirst) {
  let kept = [];
  for (const backup of oldestFirst) {
    const gone = expired([backup, ...kept]);
    kept = [backup, ...kept].filter((other) => !gone.includes(other));
  }
  return kept.map(({ createdAt }) => createdAt.toISOString().slice(0, 13));
}

test("rotation keeps the last 8, the last of 14 days and the last of 12 months", () => {
  const everySixHours = Array.from({ length: 2 * 365 * 4 }, (_, n) => ({
    createdAt: new Date(Date.UTC(2025, 0, 1, 6 * n)),
    reason: "automatic",
  }));
  expect(keptOf(everySixHours)).toEqual([
    ...["31", "30"].flatMap((day) => ["18", "12", "06", "00"].map((h) => `2026-12-${day}T${h}`)),
    ...[29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18].map((day) => `2026-12-${day}T18`),
    ...["11-30", "10-31", "09-30", "08-31", "07-31", "06-30"].map((day) => `2026-${day}T18`),
    ...["05-31", "04-30", "03-31", "02-28", "01-31"].map((day) => `2026-${day}T18`),
  ]);
});

test("one busy night after years away removes neither old backups nor the one before an upgrade", () => {
  const night = Array.from({ length: 20 }, (_, n) => made(`2030-01-01T19:${n + 10}`));
  const kept = keptOf([
    made("2026-11-02T20:00"),
    made("2030-01-01T18:00", "before-upgrade"),
    ...night,
  ]);
  expect(kept.slice(8)).toEqual(["2030-01-01T18", "2026-11-02T20"]);
});
