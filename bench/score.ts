/** `topboard score` as a whole process: beside Salliere on 1,000 tables, and on ten times as many. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EventJson } from "@/lib/games/results-json";
import { launcher } from "@/tests/support/server";
import { type Bench, medianMs, percentile, timeMs } from "./support/bench";
import { csvOf, type FieldRow, fieldRows, travelerCsvOf } from "./support/field";

const SALLIERE = process.env.SALLIERE_JAR ?? "/usr/share/salliere/salliere-0.10.jar";
const BOARDS = 26;
const OUTPUT = { maxBuffer: 2 ** 30 };

/** Loaded into the measured process, which alone knows its peak memory on every system. */
const REPORT_PEAK =
  'data:text/javascript,import fs from "node:fs";' +
  'process.on("exit",()=>fs.writeFileSync("peak",String(process.resourceUsage().maxRSS)))';

/** Salliere gives two points a win, as the EBU does. */
function topboard(cwd: string, file: string, nodeFlags: string[] = []): Buffer {
  const args = [...nodeFlags, launcher, "score", file, "--rules", "ebu", "--json"];
  return execFileSync(process.execPath, args, { ...OUTPUT, cwd });
}

/** Salliere writes its figures back into both files, so each run gets new ones. */
function salliereMs(cwd: string, rows: FieldRow[]): Promise<number> {
  const pairs = [...new Set(rows.flatMap(({ ns, ew }) => [ns, ew]))];
  writeFileSync(join(cwd, "boards.csv"), csvOf(rows));
  writeFileSync(join(cwd, "names.csv"), pairs.map((pair) => `${pair},One,Other\n`).join(""));
  const args = ["-jar", SALLIERE, "score", "matchpoint", "total", "results"];
  return timeMs(() =>
    execFileSync("java", [...args, "--", "boards.csv", "names.csv"], { ...OUTPUT, cwd }),
  );
}

/** Counts our lines and totals that Salliere's files do not hold. */
function disagreements(cwd: string, { boards, standings }: EventJson): number {
  const written = (file: string, columns: number[]): string[] =>
    readFileSync(join(cwd, file), "utf8")
      .split(/\r?\n/)
      .map((row) => columns.map((column) => Number(row.split(",")[column])).join());
  const theirs = new Set([
    ...written("boards.csv", [0, 1, 2, 8, 9]),
    ...written("names.csv", [0, 3]),
  ]);
  const ours = [
    ...boards.flatMap(({ board, lines }) =>
      lines.map(({ ns, ew, nsPoints, ewPoints }) => [board, ns, ew, nsPoints, ewPoints].join()),
    ),
    ...standings.map(({ pair, points }) => [pair, points].join()),
  ];
  // Two blank last lines are the only entries of theirs that we should lack.
  const lacking = theirs.size - 2 - ours.length;
  return ours.filter((figures) => !theirs.has(figures)).length + Math.max(lacking, 0);
}

async function compareWithSalliere(
  bench: Bench,
  folder: string,
  rows: FieldRow[],
  ourMs: number,
): Promise<void> {
  if (!existsSync(SALLIERE)) {
    return bench.skip("Salliere is not installed: add Debian's salliere, or set SALLIERE_JAR.");
  }
  const times: number[] = [];
  for (let run = 0; run < bench.size(3, 1); run++) times.push(await salliereMs(folder, rows));
  const theirMs = percentile(times, 0.5);
  const { events } = JSON.parse(topboard(folder, "field.csv").toString()) as {
    events: [EventJson];
  };
  bench.report({ what: "Salliere, the same field", value: theirMs, unit: "ms" });
  bench.report({
    what: "Faster than Salliere",
    value: theirMs / ourMs,
    unit: "times",
    atLeast: 10,
  });
  const value = disagreements(folder, events[0]);
  bench.report({
    what: "Matchpoints that differ from Salliere's",
    value,
    unit: "figures",
    atMost: 0,
  });
}

export default async function run(bench: Bench): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "topboard-bench-"));
  bench.defer(() => rmSync(folder, { recursive: true }));
  const tables = bench.size(1000, 50);
  const rows = fieldRows(tables, BOARDS);
  writeFileSync(join(folder, "field.csv"), travelerCsvOf(rows));
  writeFileSync(join(folder, "large.csv"), travelerCsvOf(fieldRows(10 * tables, BOARDS)));

  const ourMs = await medianMs(() => topboard(folder, "field.csv"), bench.size(5, 1));
  bench.report({
    what: `topboard score, ${tables} tables and ${BOARDS} boards`,
    value: ourMs,
    unit: "ms",
  });
  await compareWithSalliere(bench, folder, rows, ourMs);

  const large = (): Buffer => topboard(folder, "large.csv", ["--import", REPORT_PEAK]);
  const largeMs = await medianMs(large, bench.size(3, 1), 0);
  const peak = Number(readFileSync(join(folder, "peak"), "utf8")) / 1024;
  bench.report({ what: `topboard score, ${10 * tables} tables`, value: largeMs, unit: "ms" });
  bench.report({
    what: "Time for ten times the field",
    value: largeMs / ourMs,
    unit: "times",
    atMost: 12,
  });
  bench.report({ what: "Peak memory for that field", value: peak, unit: "MB", atMost: 1024 });
}
