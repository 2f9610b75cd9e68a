/** A club's own movement: one row for each table in each round, in a CSV file or a workbook. */
import { UserError } from "@/lib/errors/user-error";
import { range } from "@/lib/movement/layout";
import { countRematches, firstFault } from "@/lib/movement/legality";
import {
  type Movement,
  type MovementSeat,
  type SitOut,
  completeMovement,
  sitOutNotes,
  withSitOutNotes,
} from "@/lib/movement/movement";
import { BOARD_LIMITS, PAIR_LIMITS } from "@/lib/movement/options";
import { showRuns } from "@/lib/movement/wording";
import { type Columns, type HeaderSpec, findTable, isHeaderOf } from "./table/header";
import { type Row, cellAt } from "./table/row";
import { readSheets } from "./table/sheets";

const NEEDED = ["round", "table", "ns", "ew", "boards"] as const;
type Key = (typeof NEEDED)[number] | "last";

const HEADER: HeaderSpec<Key> = {
  names: {
    round: ["rd", "rnd", "round no", "round number"],
    table: ["tbl", "table no", "table number"],
    ns: ["ns pair", "pair ns", "north south"],
    ew: ["ew pair", "pair ew", "east west"],
    boards: ["board", "bds", "first board", "low board", "from"],
    last: ["last board", "high board", "to"],
  },
  isEnough: (columns) => NEEDED.every((key) => columns[key] !== undefined),
};

export const MOVEMENT_FILE_BYTES = 2 * 1024 * 1024;
const MOST_ROWS = 3000;
const MOST_ROUNDS = 40;
const DATE_LIKE = /jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|\d\/\d|\d{4}-/i;
const NOBODY = /^(0|[-–—]*|bye|phantom|sit[ -]?out)$/i;

/** A row as written: a pair is "" where its opponents sit out. */
type Written = MovementSeat & { line: number };

export async function readMovementFile(bytes: Uint8Array, name: string): Promise<Movement> {
  if (bytes.length > MOVEMENT_FILE_BYTES) {
    throw new UserError("A movement file is at most 2 MB.", "too-large");
  }
  const sheets = await readSheets(bytes, isHeaderOf(HEADER));
  const table = sheets.map((sheet) => findTable(sheet.rows, HEADER)).find(Boolean);
  if (!table) throw new UserError("The file needs the columns round, table, ns, ew and boards.");
  if (table.repeated[0]) {
    throw new UserError(`Line ${table.header.line} has two columns for ${table.repeated[0]}.`);
  }
  if (table.rows.length > MOST_ROWS) {
    throw new UserError(`A movement can have at most ${MOST_ROWS} rows.`, "too-large");
  }
  const { rows, winners } = labelPairs(table.rows.map((row) => readRow(row, table.columns)));
  const played = rows.filter(({ ns, ew }) => ns && ew);
  const fault = firstFault(played);
  if (fault) throw new UserError(`Line ${played[fault.seat]?.line}: ${fault.message}.`);
  checkWhole(played);

  const seats = played.map(({ round, table, ns, ew, boards }) => ({
    round,
    table,
    ns,
    ew,
    boards,
  }));
  const sitOuts = rows
    .filter(({ ns, ew }) => !ns !== !ew)
    .map(({ round, table, ns, ew, boards }): SitOut => {
      return { round, table, pair: ns || ew, side: ns ? "NS" : "EW", boards };
    });
  const rematches = countRematches(seats) ? ["Some pairs meet twice."] : [];
  const notes = withSitOutNotes({ notes: rematches }, sitOutNotes(sitOuts));
  return completeMovement({ id: "own", name, winners, copies: 1, seats, sitOuts, ...notes });
}

function readRow(row: Row, columns: Columns<Key>): Written {
  const cell = (key: Key): string =>
    cellAt(row, columns[key]).normalize("NFKC").replace(/\s+/g, " ");
  function number(text: string, what: string, most: number): number {
    const value = /^\d+([.,]0+)?$/.test(text) ? parseInt(text, 10) : 0;
    if (value >= 1 && value <= most) return value;
    throw new UserError(
      `Line ${row.line}: the ${what} must be a number from 1 to ${most}, not "${text.slice(0, 30)}".`,
    );
  }
  function pair(key: "ns" | "ew"): string {
    if (NOBODY.test(cell(key))) return "";
    const digits = cell(key).replace(new RegExp(`\\s*${key}$`, "i"), "");
    return String(number(digits, `${key.toUpperCase()} pair`, PAIR_LIMITS.most));
  }
  function boards(): number[] {
    const text = cell("last") ? `${cell("boards")}-${cell("last")}` : cell("boards");
    if (DATE_LIKE.test(text)) {
      throw new UserError(
        `Line ${row.line}: the boards read "${text.slice(0, 30)}", which may have been turned into a date, so write them as "1 to 3".`,
      );
    }
    const parts = text.replace(/\s*(?:[-–—−]|to)\s*/gi, "-").split(/[\s,;&]+/);
    return parts.flatMap((part) => {
      const ends = part.split("-").map((end) => number(end, "board", BOARD_LIMITS.most));
      const [first = 0, last = first] = ends;
      if (last >= first && ends.length <= 2) return range(last - first + 1).map((i) => first + i);
      throw new UserError(`Line ${row.line}: "${part.slice(0, 30)}" is not a run of boards.`);
    });
  }
  return {
    line: row.line,
    round: number(cell("round"), "round", MOST_ROUNDS),
    table: number(cell("table"), "table", PAIR_LIMITS.most / 2),
    ns: pair("ns"),
    ew: pair("ew"),
    boards: boards(),
  };
}

/** Two winners if nobody changes direction, as when most numbers sit both ways at once. */
function labelPairs(rows: Written[]): { rows: Written[]; winners: 1 | 2 } {
  const north = new Set(rows.map((row) => row.ns));
  const northByRound = new Set(rows.map((row) => `${row.round} ${row.ns}`));
  const doubled = rows.filter((row) => row.ew && northByRound.has(`${row.round} ${row.ew}`));
  const mixed = rows.some((row) => row.ew && north.has(row.ew));
  if (mixed && doubled.length < rows.length / 2) return { rows, winners: 1 };
  const labeled = rows.map((row) => ({
    ...row,
    ns: row.ns && `${row.ns}NS`,
    ew: row.ew && `${row.ew}EW`,
  }));
  return { rows: labeled, winners: 2 };
}

/** Catches a forgotten row or a mistyped pair, which would otherwise pass as a sit-out. */
function checkWhole(seats: Written[]): void {
  const pairsIn = (rows: Written[]): Set<string> => new Set(rows.flatMap(({ ns, ew }) => [ns, ew]));
  const pairs = [...pairsIn(seats)];
  if (pairs.length < PAIR_LIMITS.least || pairs.length > PAIR_LIMITS.most) {
    throw new UserError(
      `A movement needs ${PAIR_LIMITS.least} to ${PAIR_LIMITS.most} pairs, and the file has ${pairs.length}.`,
    );
  }
  const rounds = Math.max(...seats.map((seat) => seat.round));
  for (let round = 1; round <= rounds; round++) {
    const playing = pairsIn(seats.filter((seat) => seat.round === round));
    const idle = pairs.filter((pair) => !playing.has(pair));
    if (idle.length > 1) {
      throw new UserError(`Round ${round} has no table for pairs ${idle[0]} and ${idle[1]}.`);
    }
  }
}

/** The rows that `readMovementFile` reads back. "1 to 3" keeps a spreadsheet from seeing a date. */
export function movementRows(movement: Movement): (string | number)[][] {
  const digits = (label: string): number => parseInt(label, 10);
  return [
    [...NEEDED],
    ...movement.seats.map(({ round, table, ns, ew, boards }) => {
      return [round, table, digits(ns), digits(ew), showRuns(boards).replaceAll("–", " to ")];
    }),
  ];
}
