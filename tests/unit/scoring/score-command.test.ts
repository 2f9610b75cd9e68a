import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "topboard-score-"));
afterAll(() => rmSync(folder, { recursive: true }));

function csv(name, ...rows) {
  writeFileSync(join(folder, name), ["board,ns,ew,score", ...rows].join("\n"));
  return join(folder, name);
}

function topboardScore(...args) {
  const command = ["--import", "tsx", "lib/cli/main.ts", "score", ...args];
  return spawnSync(process.execPath, command, { encoding: "utf8" });
}

const ours = csv("ours.csv", "1,1,3,420", "1,2,4,170");

test("a CSV file is scored at one point a win, and printed for people", () => {
  expect(topboardScore(ours).stdout).toMatch(/ACBL rules, 4 pairs[^]*1 +1 +1\.00 +100\.00/);
});

test("several files are one field, in which every pair has a label of its own", () => {
  const theirs = csv("theirs.csv", "1,1,3,450", "1,2,4,-50");
  const { events } = JSON.parse(topboardScore(ours, theirs, "--rules", "ebu", "--json").stdout);
  expect(events).toHaveLength(1);
  expect(events[0].boards[0].lines[0]).toEqual({
    ns: "1-1",
    ew: "1-3",
    nsScore: 420,
    nsPoints: 4,
    ewPoints: 2,
  });
  expect(events[0].standings[0]).toMatchObject({
    pair: "2-1",
    club: "theirs",
    percent: 100,
    masterpoints: null,
  });
  expect(new Set(events[0].standings.map(({ pair }) => pair)).size).toBe(8);
});

test("a fouled board's groups mean the same versions in every file", () => {
  const files = [
    ["1,1,5,420,A", "1,2,6,110,B"],
    ["1,3,7,450,A", "1,4,8,140,B"],
  ].map((rows, at) => {
    const file = join(folder, `fouled-${at}.csv`);
    writeFileSync(file, ["board,ns,ew,score,group", ...rows].join("\n"));
    return file;
  });
  const { events } = JSON.parse(topboardScore(...files, "--json").stdout);
  // Two groups of two, each sharing 65% and 55% of a top of 3.
  expect(events[0].boards[0].lines.map(({ nsPoints }) => nsPoints)).toEqual([
    1.65, 1.65, 1.95, 1.95,
  ]);
});

test("a file named twice is warned of", () => {
  expect(topboardScore(ours, ours).stderr).toMatch(/ours\.csv: the file is named twice/);
});

test("one bad file fails the run with a sentence that names it, and prints no JSON", () => {
  const bad = csv("bad.csv", "1,1,3,420", "1,1,4,170");
  const { status, stdout, stderr } = topboardScore(ours, bad, "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^\S*bad\.csv.*line 3.*plays board 1 twice.*\n$/);
});
