/** What the club already has for an imported event: the same results, or a game waiting for them. */
import type { Tx } from "@/lib/db/client";
import { lineOutcome } from "@/lib/games/line-outcome";
import { isTeamGame } from "@/lib/games/plan";
import type { GameRecord } from "@/lib/games/record";
import { loadState } from "../games/state";
import type { UploadedEvent } from "../upload";

export interface ExistingGame {
  id: string;
  title: string;
  date: string;
  time: string;
}

export interface Repeat extends ExistingGame {
  /** The very same results were imported before. */
  exact: boolean;
  /** How many table results are not the same in both. */
  differing: number;
}

const DETAILS = { id: true, title: true, date: true, time: true };

/** Two fields on the same boards share about half their scores; one game saved twice, nearly all. */
const SAME_GAME_SHARE = 0.9;

function scoresOf({ lines }: GameRecord): string[] {
  return lines.flatMap((line) => {
    const { nsScore } = lineOutcome(line);
    return nsScore === null ? [] : `${line.board} ${nsScore}`;
  });
}

function countShared(ours: string[], theirs: string[]): number {
  const left = new Map<string, number>();
  for (const score of theirs) left.set(score, (left.get(score) ?? 0) + 1);
  return ours.filter((score) => {
    const count = left.get(score) ?? 0;
    left.set(score, count - 1);
    return count > 0;
  }).length;
}

export async function findExactRepeat(tx: Tx, { digest }: UploadedEvent): Promise<Repeat | null> {
  const game = await tx.game.findUnique({ where: { importDigest: digest }, select: DETAILS });
  return game && { ...game, exact: true, differing: 0 };
}

/** Also finds the game in another program's format, with a correction, or as played here. */
export async function findRepeat(tx: Tx, event: UploadedEvent): Promise<Repeat | null> {
  const exact = await findExactRepeat(tx, event);
  if (exact || event.date === null) return exact;
  const sameDay = await tx.game.findMany({
    where: { date: event.date, status: { in: ["finished", "published"] } },
    select: DETAILS,
  });
  const ours = scoresOf(event.record);
  for (const game of sameDay) {
    const theirs = scoresOf((await loadState(tx, game.id)).record);
    const [shared, most] = [countShared(ours, theirs), Math.max(ours.length, theirs.length)];
    if (shared > 0 && shared >= SAME_GAME_SHARE * most) {
      return { ...game, exact: false, differing: most - shared };
    }
  }
  return null;
}

function isAtTimeOfDay(time: string, { timeOfDay }: UploadedEvent): boolean {
  const part = time < "12:00" ? "morning" : time < "17:00" ? "afternoon" : "evening";
  return timeOfDay === undefined || timeOfDay === part;
}

/** The one game on the schedule that this can be, if it was never started here. */
export async function findScheduledGame(
  tx: Tx,
  event: UploadedEvent,
): Promise<ExistingGame | null> {
  if (event.date === null) return null;
  const games = await tx.game.findMany({
    where: {
      date: event.date,
      status: "scheduled",
      plans: { none: {} },
      format: { teams: isTeamGame(event.record) },
    },
    select: DETAILS,
  });
  const [only, ...others] = games.filter(({ time }) => isAtTimeOfDay(time, event));
  return only && others.length === 0 ? only : null;
}
