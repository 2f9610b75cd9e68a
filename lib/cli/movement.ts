import { basename } from "node:path";
import type { Command } from "commander";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { MOVEMENT_FILE_BYTES, movementRows, readMovementFile } from "@/lib/formats/movement-file";
import { writeCsv } from "@/lib/formats/table/write-csv";
import { range } from "@/lib/movement/layout";
import type { Movement } from "@/lib/movement/movement";
import { allMovements, movementOptions } from "@/lib/movement/options";
import {
  boardsPlayed,
  describeFairness,
  describeSitOut,
  minutesFor,
  showDuration,
} from "@/lib/movement/summary";
import { showRuns } from "@/lib/movement/wording";
import { readInputFile } from "./input-file";

interface Flags {
  pairs?: string;
  boards?: string;
  winners?: string;
  stationary?: string;
  all?: boolean;
  check?: string;
  json?: boolean;
  csv?: boolean;
}

export function register(program: Command): void {
  program
    .command("movement")
    .description("suggest movements for a pairs game, best first")
    .option("--pairs <n>", "pairs in the section")
    .option("--boards <n>", "about how many boards each pair should play")
    .option("--winners <n>", "1 for one ranking, 2 to rank each direction apart")
    .option("--stationary <n>", "pairs that cannot change table")
    .option("--all", "list every movement of about that length, not only the best three")
    .option("--check <file>", "check and describe a club's own movement instead")
    .option("--json", "print JSON")
    .option("--csv", "print the first movement as a movement file")
    .action(async (flags: Flags) => {
      const options = flags.check ? [await readOwn(flags.check)] : suggest(flags);
      if (flags.json) console.log(JSON.stringify({ options }));
      else if (flags.csv && options[0]) process.stdout.write(writeCsv(movementRows(options[0])));
      else console.log(options.map(describe).join("\n\n"));
    });
}

function count(flag: string, text: string | undefined): number {
  if (text === undefined) throw new UserError(`Give --${flag}, as in --pairs 14 --boards 26.`);
  if (!/^\d+$/.test(text.trim()))
    throw new UserError(`--${flag} must be a whole number, not "${text}".`);
  return Number(text);
}

function suggest(flags: Flags): Movement[] {
  const winners = flags.winners === undefined ? undefined : Number(flags.winners);
  if (winners !== undefined && winners !== 1 && winners !== 2) {
    throw new UserError(`--winners must be 1 or 2, not "${flags.winners}".`);
  }
  return (flags.all ? allMovements : movementOptions)({
    pairs: count("pairs", flags.pairs),
    boards: count("boards", flags.boards),
    stationary: count("stationary", flags.stationary ?? "0"),
    winners,
  });
}

async function readOwn(path: string): Promise<Movement> {
  const bytes = await readInputFile(path, MOVEMENT_FILE_BYTES);
  try {
    return await readMovementFile(bytes, basename(path));
  } catch (error) {
    throw isUserError(error) ? new UserError(`${path}: ${error.message}`) : error;
  }
}

function describe(movement: Movement, index: number): string {
  const { name, tables, rounds, boardsPerRound, winners, fairness } = movement;
  const facts = [
    `${tables} tables, ${rounds} rounds of ${boardsPerRound}, ${winners === 1 ? "one winner" : "two winners"}`,
    `Each pair plays ${boardsPlayed([movement])} of ${movement.boardsInPlay} boards, in about ${showDuration(minutesFor(movement))}`,
    `Sit-out: ${describeSitOut([movement])}`,
    `Fairness: ${describeFairness(fairness)} (Qc ${fairness.toFixed(1)})`,
    ...movement.notes,
    ...(index === 0 ? ["", ...grid(movement), ""] : []),
  ];
  return [`${index + 1}. ${name}`, ...facts.map((line) => line && `   ${line}`)]
    .join("\n")
    .trimEnd();
}

/** A row for each table: North-South v East-West (boards), round by round. */
function grid({ tables, rounds, seats, sitOuts }: Movement): string[] {
  const rows = range(tables + 1).map((table) => [
    table ? `Table ${table}` : "",
    ...range(rounds).map((round) => (table ? "" : `Round ${round + 1}`)),
  ]);
  // A pair that a rover displaces sits out at a table in play, whose cell is written over below.
  for (const { table, round, pair } of sitOuts) {
    rows[table]?.splice(round, 1, `${parseInt(pair, 10)} sits out`);
  }
  for (const { table, round, ns, ew, boards } of seats) {
    rows[table]?.splice(round, 1, `${parseInt(ns, 10)}v${parseInt(ew, 10)} (${showRuns(boards)})`);
  }
  const width = Math.max(...rows.flat().map((cell) => cell.length)) + 2;
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(column ? width : 10))
      .join("")
      .trimEnd(),
  );
}
