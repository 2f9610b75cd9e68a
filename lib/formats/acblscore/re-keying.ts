/** A game laid out for typing into ACBLscore: names by pair number, then scores by board. */
import { contestantsById } from "@/lib/games/names";
import { lineOutcome } from "@/lib/games/line-outcome";
import type { Contestant } from "@/lib/games/plan";
import { compareLabels } from "@/lib/games/pools";
import type { GameRecord, Line } from "@/lib/games/record";
import {
  type ScoredGame,
  type ScoredLine,
  type Standing,
  scoredLinesById,
} from "@/lib/games/scored";
import { isFor } from "@/lib/games/sittings";
import type { SideAward } from "@/lib/scoring/side-award";
import { linesByBoard } from "../exported-game";

export interface SheetPair {
  contestant: Contestant;
  number: string;
  /** `3 N-S`, where it sat first. */
  start: string;
  standing: Standing | undefined;
}

export interface SheetLine {
  ns: string;
  ew: string;
  /** Each side's own score, in the column of the side that won it, or its award. */
  nsEntry: string;
  ewEntry: string;
  /** Has no one score to type, so the entries are the points that each side earned. */
  byHand: boolean;
  /** The version of a fouled board that this table played. */
  group: string;
}

export interface SheetSection {
  name: string;
  pairs: SheetPair[];
  boards: { board: number; lines: SheetLine[] }[];
}

const AVERAGES = { "A+": "Ave+", A: "Ave", "A-": "Ave-" };
const PERCENTS: Record<number, string> = { 60: "Ave+", 50: "Ave", 40: "Ave-" };
const UNSCORED = { "not-played": "Not played", "late-play": "Late play", missing: "No result" };

/** `B3EW` is ACBLscore's pair 3. */
function numberOf(contestant: Contestant | undefined): string {
  const label = contestant?.label ?? "";
  return /^[A-Z]{0,2}-?(\d+)(NS|EW)?$/.exec(label)?.[1] ?? label;
}

/** `sign` turns North-South's score into the side's own. */
function entryOf(award: SideAward | null, sign: number): string | undefined {
  if (award?.kind === "average") return AVERAGES[award.average];
  if (award?.kind === "percent") return PERCENTS[award.percent];
  const [only, ...others] = award?.kind === "scores" ? award.scores : [];
  if (!only || others.length > 0) return undefined;
  const score = sign * only.nsScore;
  return score === 0 ? "Pass" : `${score > 0 ? "+" : ""}${score}`;
}

function entriesOf(
  line: Line,
  scored?: ScoredLine,
): Pick<SheetLine, "nsEntry" | "ewEntry" | "byHand"> {
  const { status, ns, ew, nsScore } = lineOutcome(line);
  if (status !== "scored") return { nsEntry: UNSCORED[status], ewEntry: "", byHand: false };
  if (nsScore !== null) {
    const [nsEntry, ewEntry] = nsScore < 0 ? ["", `${-nsScore}`] : [`${nsScore || "Pass"}`, ""];
    return { nsEntry, ewEntry, byHand: false };
  }
  const [nsEntry, ewEntry] = [entryOf(ns, 1), entryOf(ew, -1)];
  if (nsEntry && ewEntry) return { nsEntry, ewEntry, byHand: false };
  const earned = (points?: number | null): string => points?.toFixed(2) ?? "";
  return { nsEntry: earned(scored?.nsPoints), ewEntry: earned(scored?.ewPoints), byHand: true };
}

function startOf(id: string, lines: Line[]): string {
  const first = lines.find(({ round, ns, ew }) => round === 1 && (ns === id || ew === id));
  return first?.table ? `${first.table} ${first.ns === id ? "N-S" : "E-W"}` : "";
}

export function reKeyingSections(record: GameRecord, scored: ScoredGame): SheetSection[] {
  const contestants = contestantsById(record.contestants);
  const standings = new Map(scored.standings.map((standing) => [standing.contestant, standing]));
  const scoredLines = scoredLinesById(scored);
  const sheetLine = (line: Line): SheetLine => ({
    ns: isFor(line, line.ns) ? numberOf(contestants.get(line.ns)) : "–",
    ew: isFor(line, line.ew) ? numberOf(contestants.get(line.ew)) : "–",
    ...entriesOf(line, scoredLines.get(line.id)),
    group: lineOutcome(line).group,
  });

  const names = [...new Set(record.contestants.map(({ section }) => section))].sort(compareLabels);
  return names.map((name) => {
    const lines = record.lines
      .filter(({ section }) => section === name)
      .sort((a, b) => a.board - b.board);
    const pairs = record.contestants
      .filter(({ section }) => section === name)
      .map((contestant) => ({
        contestant,
        number: numberOf(contestant),
        start: startOf(contestant.id, lines),
        standing: standings.get(contestant.id),
      }));
    const sideOf = ({ contestant }: SheetPair): number => Number(contestant.direction === "EW");
    return {
      name,
      pairs: pairs.sort((a, b) => compareLabels(a.number, b.number) || sideOf(a) - sideOf(b)),
      boards: [...linesByBoard(lines)].map(([board, traveler]) => ({
        board,
        lines: traveler.map(sheetLine).sort((a, b) => compareLabels(a.ns, b.ns)),
      })),
    };
  });
}
