/** A penalty is about a pair and not a board, but is recorded on one of the pair's boards. */
import type { Side } from "@/lib/bridge/seat";
import { isPlayed } from "@/lib/games/line-state";
import { titleOf } from "@/lib/games/names";
import { isTeamGame } from "@/lib/games/plan";
import { compareLabels } from "@/lib/games/pools";
import type { GameRecord } from "@/lib/games/record";
import { isFor } from "@/lib/games/sittings";
import type { WizardSetup } from "./desk";

const ABOUT_A_PAIR: unknown[] = ["procedural-penalty", "conduct"];

/** Asked first, for a new call with no board that may cost a pair points or its place. */
export function needsPair({ line, call, record }: WizardSetup, kind: unknown): boolean {
  return !line && call?.kind !== kind && ABOUT_A_PAIR.includes(kind) && record.lines.length > 0;
}

export interface PairChoice {
  title: string;
  seatingId: string;
  side: Side;
}

/** Each pair or team with the last board that it played, or else its first. */
export function pairChoices(record: GameRecord): PairChoice[] {
  const lines = record.lines.toSorted(
    (a, b) => (a.round ?? 0) - (b.round ?? 0) || a.board - b.board,
  );
  return record.contestants
    .toSorted((a, b) => compareLabels(a.label, b.label))
    .flatMap((pair) => {
      const own = lines.filter((line) => isFor(line, pair.id));
      const line = own.findLast(isPlayed) ?? own[0];
      if (!line) return [];
      const side = line.ns === pair.id ? "NS" : "EW";
      return [{ title: titleOf(pair, isTeamGame(record)), seatingId: line.id, side }];
    });
}
