/** The travelers of one ACBLscore section. The program keeps scores, and no contracts. */
import type { Average, Award } from "@/lib/bridge/adjustment";
import { MAX_SCORE } from "../results/limits";
import type { ResultRow } from "../results/pairs-game";
import { awarded, type Outcome, scoredResult, singleScore } from "../results/play";
import type { Source } from "../results/source";
import { readBoardNumber } from "../results/values";
import type { Block } from "./bytes";

const LATE_PLAY = 900;
const NOT_PLAYED = 950;
const EMPTY = 999;
const FIRST_FOULED = 3000;
const AVERAGES = new Map<number, Average>([
  [2040, "A-"],
  [2050, "A"],
  [2060, "A+"],
]);

const ROW = { size: 18, round: 0, table: 1, ns: 2, nsCode: 4, ew: 10, ewCode: 12 };
const MAX_BOARDS = 255;

function fouledGroup(code: number): number {
  return code < FIRST_FOULED ? 0 : Math.floor((code - 1000) / 2000);
}

/** The side's own score, or null for a code that is no score. */
function ownScore(code: number): number | null {
  const group = fouledGroup(code);
  const score = 10 * (group ? code - 2000 * (group + 1) : code);
  return Math.abs(score) <= MAX_SCORE ? score : null;
}

function outcomeOf(row: Block, board: number, source: Source, location: string): Outcome {
  const codes = [row.i16(ROW.nsCode), row.i16(ROW.ewCode)] as const;
  if (codes.includes(NOT_PLAYED)) return { result: { kind: "not-played" }, adjustments: [] };
  if (codes.includes(LATE_PLAY)) return { result: { kind: "late-play" }, adjustments: [] };

  const awardOf = (code: number, sign: number): Award => {
    const average = AVERAGES.get(code);
    if (average) return { kind: "average", average };
    const score = ownScore(code);
    if (score === null) throw source.error(location, `the score code ${code} is not one we know`);
    return singleScore(sign * score || 0);
  };
  const [nsScore, ewScore] = codes.map(ownScore);
  const outcome: Outcome =
    typeof nsScore === "number" && ewScore === -nsScore
      ? { result: scoredResult({ board, nsScore }, source, location), adjustments: [] }
      : awarded(awardOf(codes[0], 1), awardOf(codes[1], -1));
  const group = Math.max(...codes.map(fouledGroup));
  if (group) outcome.adjustments.push({ kind: "fouled", group: String(group) });
  return outcome;
}

export function readBoards(
  index: Block,
  section: string,
  isPhantom: (ns: number, ew: number) => boolean,
  source: Source,
): ResultRow[] {
  const count = index.u16(0x04);
  if (count > MAX_BOARDS) throw source.error(`section ${section}`, "the list of boards is damaged");
  const rows: ResultRow[] = [];
  for (let position = 0; position < count; position++) {
    const entry = index.at(0x26 + 8 * position);
    const block = entry.follow(4);
    if (!block) continue;
    const board = readBoardNumber(String(entry.u8(0)), source, `section ${section}`);
    const location = `section ${section}, board ${board}`;
    for (let line = 0; line < block.u8(0x05); line++) {
      const row = block.at(0x06 + ROW.size * line);
      const [ns, ew] = [row.u16(ROW.ns), row.u16(ROW.ew)];
      if (ns === 0 || ew === 0 || isPhantom(ns, ew)) continue;
      // The movement lists every round, including those that the game stopped short of.
      if (row.i16(ROW.nsCode) === EMPTY || row.i16(ROW.ewCode) === EMPTY) continue;
      rows.push({
        location,
        board,
        section,
        round: row.u8(ROW.round) || null,
        table: row.u8(ROW.table) || null,
        ns: String(ns),
        ew: String(ew),
        ...outcomeOf(row, board, source, location),
      });
    }
  }
  return rows;
}
