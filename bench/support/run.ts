/** `npm run bench -- [subject...] [--small]` runs the files in bench/, one after another. */
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Bench, Benchmark, Figure } from "./bench";

const { values, positionals } = parseArgs({
  options: { small: { type: "boolean", default: false } },
  allowPositionals: true,
});
const { small } = values;

function report({ what, value, unit, atMost, atLeast }: Figure): void {
  const shown = value.toLocaleString("en-US", { maximumSignificantDigits: value < 1000 ? 3 : 4 });
  const target = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const judged = !small && (atMost ?? atLeast) !== undefined;
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  console.log(
    `  ${what}: ${shown} ${unit}${judged ? ` (${target}: ${met ? "met" : "MISSED"})` : ""}`,
  );
  if (judged && !met) process.exitCode = 1;
}

async function run(subject: string): Promise<void> {
  console.log(`\n${subject}`);
  const cleanUps: (() => unknown)[] = [];
  const bench: Bench = {
    small,
    size: (full, reduced) => (small ? reduced : full),
    report,
    skip: (reason) => console.log(`  Not measured. ${reason}`),
    defer: (cleanUp) => cleanUps.unshift(cleanUp),
  };
  try {
    const file = new URL(`../${subject}.ts`, import.meta.url);
    await ((await import(file.href)) as { default: Benchmark }).default(bench);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

const subjects = readdirSync(new URL("..", import.meta.url))
  .filter((name) => name.endsWith(".ts"))
  .map((name) => name.slice(0, -3));
const unknown = positionals.find((subject) => !subjects.includes(subject));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${subjects.join(", ")}.`);
  process.exit(1);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const subject of positionals.length > 0 ? positionals : subjects) await run(subject);
