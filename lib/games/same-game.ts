/**
 * Recognizes a corrected copy of a game. Names of files and clubs will not do: clubs name their
 * files by the date, and one club can run two games on the same deals.
 */
import { canonicalJson } from "@/lib/equality/deep-equal";
import { lineOutcome } from "./line-outcome";
import type { GameRecord } from "./record";

export interface GameMarks {
  players: Set<string>;
  /** Who got which table score on which board. */
  results: Set<string>;
}

/** So few results can agree by chance. */
const FEWEST_RESULTS = 8;

export function marksOf({ contestants, lines }: GameRecord): GameMarks {
  const numbers = new Map(contestants.map(({ id, label }) => [id, label.replace(/\D/g, "")]));
  const names = contestants.flatMap(({ players }) => players.map(({ name }) => name.toLowerCase()));
  const results = lines.flatMap((line) => {
    const { tableScore } = lineOutcome({ ...line, rulings: [] });
    const pairs = [line.ns, line.ew].map((id) => numbers.get(id));
    return tableScore === null ? [] : `${line.board} ${pairs.join(" ")} ${tableScore}`;
  });
  return { players: new Set(names.filter(Boolean)), results: new Set(results) };
}

/** Whether more than `share` of the smaller set is in the other. */
function overlap(a: Set<string>, b: Set<string>, share: number): boolean {
  const [smaller, larger] = a.size <= b.size ? [a, b] : [b, a];
  let spare = smaller.size * (1 - share);
  for (const item of smaller) if (!larger.has(item) && --spare <= 0) return false;
  return smaller.size > 0;
}

/** Most of the players and results are the same. Without names, nearly all the results must be. */
export function isSameGame(a: GameMarks, b: GameMarks, sameClubName: boolean): boolean {
  if (a.players.size > 0 && b.players.size > 0) {
    return overlap(a.players, b.players, 0.5) && overlap(a.results, b.results, 0.5);
  }
  const enough = sameClubName || Math.min(a.results.size, b.results.size) >= FEWEST_RESULTS;
  return enough && overlap(a.results, b.results, sameClubName ? 2 / 3 : 0.8);
}

/** What counts in a field, whatever the file's format: the final scores, and any points taken off. */
export function finalScoresOf({ contestants, lines }: GameRecord): string {
  const scores = lines.flatMap((line) => {
    const { nsScore, ns, ew, group, penalties } = lineOutcome(line);
    const score = nsScore ?? [ns, ew];
    return ns || ew || penalties.length > 0
      ? canonicalJson([line.board, score, group, penalties])
      : [];
  });
  const adjustments = contestants.flatMap(({ adjustment }) => adjustment || []);
  return [...scores.sort(), ...adjustments.sort((a, b) => a - b)].join();
}
