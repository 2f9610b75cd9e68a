import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import expected from "@/tests/cases/flyer.expected.json";

function topboardSchedule(file: string, ...flags: string[]) {
  const command = ["--import", "tsx", "lib/cli/main.ts", "schedule", file, "--year", "2026"];
  return spawnSync(process.execPath, [...command, ...flags], { encoding: "utf8" });
}

test("with --json it prints only the games and warnings", () => {
  const { stdout, status } = topboardSchedule("tests/cases/flyer.txt", "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ games: expected, warnings: [] });
});

test("an ambiguous date stops it, naming the file, the line and the flag that settles it", () => {
  const folder = mkdtempSync(join(tmpdir(), "topboard-schedule-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "games.txt");
  writeFileSync(file, "3/4 Open Pairs 7 pm $10");
  const { stdout, stderr, status } = topboardSchedule(file, "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/games\.txt: On line 1.*--date-order dmy for April 3/);
  expect(topboardSchedule(file, "--date-order", "dmy").stdout).toContain("Fri, Apr 3, 2026");
});
