/** The score and the points at one table, before a ruling and after it. */
import { showScore } from "@/lib/bridge/score";
import { type Side, SIDES } from "@/lib/bridge/seat";
import { showFinish, showPoints } from "@/lib/games/figures";
import { lineOutcome } from "@/lib/games/line-outcome";
import type { GameRecord, Line } from "@/lib/games/record";
import { scorePairs } from "@/lib/games/standings/score-pairs";
import { scoreTeams } from "@/lib/games/standings/score-teams";
import type { ScoredGame } from "@/lib/games/scored";

export interface PreviewRow {
  label: string;
  before: string;
  after: string;
}

const NOTHING = "–";

function scoreCell(line: Line): string {
  const { status, nsScore } = lineOutcome(line);
  if (nsScore !== null) return showScore(nsScore);
  const words = { scored: "Adjusted", "not-played": "Not played", "late-play": "Late play" };
  return status === "missing" ? "None yet" : words[status];
}

function boardCell(scored: ScoredGame, line: Line, side: Side): string {
  const board = scored.boards.find(({ lines }) => lines.some(({ id }) => id === line.id));
  const row = board?.lines.find(({ id }) => id === line.id);
  const points = (side === "NS" ? row?.nsPoints : row?.ewPoints) ?? null;
  // The first result on a board has nothing to be compared with.
  if (!board || board.top === 0 || points === null) return NOTHING;
  if (board.top === null) return showScore(Number(points.toFixed(2)));
  return `${showPoints(points)} of ${showPoints(board.top)}`;
}

function matchCell(record: GameRecord, scored: ScoredGame, line: Line, team: string): string {
  const home = record.matches.find(({ id }) => id === line.match)?.home === team;
  const match = scored.matches.find((each) => each.match === line.match);
  const points = (home ? match?.homeVictoryPoints : match?.awayVictoryPoints) ?? null;
  return points === null ? NOTHING : showPoints(points);
}

function standingCell(scored: ScoredGame, contestant: string): string {
  const standing = scored.standings.find((each) => each.contestant === contestant);
  return showFinish(standing);
}

/** Each row's label and value. Totals would give away other boards, so `ranking` guards them. */
function cells(record: GameRecord, seatingId: string, ranking: boolean): [string, string][] {
  const line = record.lines.find(({ id }) => id === seatingId);
  if (!line) return [];
  const { method } = record.settings;
  const scored = method === "teams" ? scoreTeams(record) : scorePairs(record);
  const rows = (label: string, cell: (side: Side, id: string) => string): [string, string][] =>
    SIDES.map((side) =>
      side === "NS" ? [`N-S ${label}`, cell(side, line.ns)] : [`E-W ${label}`, cell(side, line.ew)],
    );
  const inMatch = ranking && method === "teams";
  return [
    ["N-S score", scoreCell(line)],
    ...rows(method === "matchpoints" ? "matchpoints" : "IMPs", (side) =>
      boardCell(scored, line, side),
    ),
    ...(inMatch ? rows("victory points", (_, id) => matchCell(record, scored, line, id)) : []),
    ...(ranking ? rows("overall", (_, id) => standingCell(scored, id)) : []),
  ];
}

export function previewRows(
  before: GameRecord,
  after: GameRecord,
  seatingId: string,
  ranking: boolean,
): PreviewRow[] {
  const was = new Map(cells(before, seatingId, ranking));
  return cells(after, seatingId, ranking)
    .map(([label, value]) => ({ label, before: was.get(label) ?? NOTHING, after: value }))
    .filter((row) => row.before !== NOTHING || row.after !== NOTHING);
}
