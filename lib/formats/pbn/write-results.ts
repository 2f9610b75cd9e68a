/** A pairs game as PBN score tables. Rulings go in extra columns, which other programs ignore. */
import { vulnerabilityOf } from "@/lib/bridge/board";
import { writeContract } from "@/lib/bridge/contract";
import { standingNote } from "@/lib/games/figures";
import { lineOutcome } from "@/lib/games/line-outcome";
import { contestantsById } from "@/lib/games/names";
import type { Contestant, Method } from "@/lib/games/plan";
import type { Line } from "@/lib/games/record";
import { type ScoredLine, scoredLinesById } from "@/lib/games/scored";
import {
  enteredLines,
  type ExportedGame,
  linesByBoard,
  poolOf,
  resultAfterTransfer,
  rounded,
} from "../exported-game";
import { writeDirectorCells } from "../traveler-csv/director-cells";
import { writeFile, writeTag } from "./records";
import { type Cell, writeTable } from "./table";
import { writeBoard } from "./write-deals";

type Cells = Record<string, Cell>;

const SCORING: Record<Method, string> = {
  matchpoints: "MP",
  butler: "IMP;Butler",
  "cross-imps": "IMP;Cross",
  teams: "IMP",
};

function text(value: string | number | null | undefined): Cell {
  return value == null || value === "" ? null : { text: String(value) };
}

/** PBN wants a whole number for each pair, so labels such as `3NS` are numbered through. */
export function pbnPairIds(contestants: Contestant[]): Map<string, string> {
  const numbered = contestants.every(({ label }) => /^[1-9]\d*$/.test(label));
  return new Map(contestants.map(({ id, label }, at) => [id, numbered ? label : `${at + 1}`]));
}

function resultCells(line: Line, scored: ScoredLine | undefined, method: Method): Cells {
  const result = resultAfterTransfer(line);
  const play = result?.kind === "played" ? result : null;
  const { nsScore } = lineOutcome(line);
  const unit = method === "matchpoints" ? "MP" : "IMP";
  const rulings = writeDirectorCells(line, scored);
  return {
    Contract: play ? writeContract(play.contract) : result?.kind === "passed" ? "Pass" : null,
    Declarer: play?.declarer ?? null,
    Result: play?.tricks ?? null,
    Lead: play?.lead ?? null,
    Score_NS: nsScore !== null && nsScore >= 0 ? text(nsScore) : null,
    Score_EW: nsScore !== null && nsScore < 0 ? text(-nsScore) : null,
    [`${unit}_NS`]: rounded(scored?.nsPoints),
    [`${unit}_EW`]: rounded(scored?.ewPoints),
    Percentage_NS: rounded(scored?.nsPercent),
    Percentage_EW: rounded(scored?.ewPercent),
    NS_Adjusted: text(rulings.ns_adjusted),
    EW_Adjusted: text(rulings.ew_adjusted),
    Group: text(rulings.group),
    NS_Penalty: text(rulings.ns_penalty),
    EW_Penalty: text(rulings.ew_penalty),
  };
}

function totalRows({ record, scored }: ExportedGame, ids: Map<string, string>): Cells[] {
  const { settings } = record;
  const contestants = contestantsById(record.contestants);
  return scored.standings.flatMap((standing) => {
    const { contestant: id, place, points, percent, boards } = standing;
    const pair = contestants.get(id);
    if (!pair) return [];
    return {
      Rank: place,
      PairId: ids.get(id) ?? null,
      Section: text(pair.section),
      Pool: text(poolOf(pair.section, settings)),
      Direction: text(pair.direction?.split("").join("-")),
      [settings.method === "matchpoints" ? "TotalScoreMP" : "TotalScoreIMP"]: rounded(points),
      TotalPercentage: rounded(percent),
      Adjustment: pair.adjustment ?? null,
      Names: text(pair.players.map(({ name }) => name).join(" - ")),
      MemberID1: text(pair.players[0]?.number),
      MemberID2: text(pair.players[1]?.number),
      NrBoards: boards,
      Note: text(standingNote(pair, standing)),
    };
  });
}

export function writePbnResults(game: ExportedGame): string {
  const { record, scored, deals } = game;
  const { method, rules, winners } = record.settings;
  const ids = pbnPairIds(record.contestants);
  const scoredLines = scoredLinesById(scored);
  const gameTags = [
    writeTag("Competition", "Pairs"),
    writeTag("Rules", rules),
    writeTag("Winners", String(winners)),
    ...writeTable("TotalScoreTable", totalRows(game, ids)),
  ];

  const boards = [...linesByBoard(enteredLines(record))].map(([board, lines], index) => {
    const hands = deals.find((deal) => deal.board === board);
    const vulnerable = lines[0]?.vulnerable ?? vulnerabilityOf(board);
    const rows = lines.map((line) => ({
      Section: text(line.section),
      Table: line.table,
      Round: line.round,
      PairId_NS: ids.get(line.ns) ?? null,
      PairId_EW: ids.get(line.ew) ?? null,
      ...resultCells(line, scoredLines.get(line.id), method),
    }));
    return [
      ...writeBoard(game, { board, hands, vulnerable, scoring: SCORING[method] }),
      ...(index === 0 ? gameTags : []),
      ...writeTable("ScoreTable", rows),
    ];
  });
  return writeFile(boards);
}
