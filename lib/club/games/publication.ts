/** The numbered snapshots of a game's results. Every view of a published game reads the newest. */
import { Prisma, type Publication, type Tx } from "@/lib/db/client";
import {
  type Change,
  describeChanges,
  onlyConfirmsMargins,
  type Snapshot,
  type SnapshotWithField,
} from "@/lib/games/changes";
import type { ScoredGame, Standing } from "@/lib/games/scored";
import { STORED } from "@/lib/stored/columns";
import { asJson, fromJson, fromNullableJson, toJson } from "../json";
import { otherClubs, scoreOverall } from "./field";
import { writePlacings } from "./placings";
import { withNames, withoutNames } from "./players";
import { scoreClubGame, type ScoringInputs } from "./score";
import type { GameDetails, GameState } from "./state";

export function latestPublication(tx: Tx, gameId: string): Promise<Publication | null> {
  return tx.publication.findFirst({ where: { gameId }, orderBy: { number: "desc" } });
}

export function snapshotOf(publication: Publication): Snapshot {
  return {
    record: fromJson(STORED.record, publication.record),
    scored: fromJson(STORED.scored, publication.scored),
  };
}

export function changesOf(publication: Pick<Publication, "changes">): Change[] {
  return fromJson(STORED.changes, publication.changes);
}

/** With names, as a director sees them. */
async function namedSnapshot(tx: Tx, publication: Publication): Promise<SnapshotWithField> {
  const { record, scored } = snapshotOf(publication);
  const contestants = await withNames(tx, record.contestants, "director");
  const overall = fromNullableJson(STORED.overall, publication.overall) ?? undefined;
  return { record: { ...record, contestants }, scored, overall };
}

/** The same, with the result across clubs even where none was stored. That can take seconds. */
export async function snapshotWithField(
  tx: Tx,
  publication: Publication,
  inputs: Omit<ScoringInputs, "record">,
): Promise<SnapshotWithField> {
  const snapshot = await namedSnapshot(tx, publication);
  if (snapshot.overall) return snapshot;
  const others = await otherClubs(tx, publication.gameId);
  const firstScorer = publication.scorer === 1;
  const overall = await scoreOverall({ ...inputs, record: snapshot.record }, others, {
    firstScorer,
  });
  return { ...snapshot, overall };
}

/** What was published, or the game as it stands until then. Names are as a director sees them. */
export async function shownResults(
  tx: Tx,
  { game, record }: Pick<GameState, "game" | "record">,
): Promise<SnapshotWithField> {
  const publication = game.status === "published" && (await latestPublication(tx, game.id));
  if (publication) return namedSnapshot(tx, publication);
  return { record, scored: await scoreClubGame(tx, game, record) };
}

export async function scoredOf(
  tx: Tx,
  state: Pick<GameState, "game" | "record">,
): Promise<ScoredGame> {
  return (await shownResults(tx, state)).scored;
}

export interface NextPublication extends SnapshotWithField {
  /** The version of the scorer that gave `scored`. */
  scorer: number;
  reason: string;
  /** Today's scorer moved figures that the correction alone would not have. */
  rescored?: boolean;
  /** The two columns of a very large game, written already. Its placings come later. */
  stored?: { record: unknown; scored: unknown };
}

const RESCORED: Change = {
  text: "The whole game was scored again by a newer version of Topboard.",
};

/** Called only by the gate. */
export async function writePublication(
  tx: Tx,
  game: GameDetails,
  last: Publication | null,
  { scored, overall, scorer, reason, rescored, stored, record: named }: NextPublication,
  now: Date,
): Promise<void> {
  const record = { ...named, contestants: withoutNames(named.contestants) };
  const before = last && snapshotOf(last);
  const changes = before ? describeChanges(before, { record, scored }) : [];
  const corrects = before && (rescored || !onlyConfirmsMargins(before.record, record));
  await tx.publication.create({
    data: {
      gameId: game.id,
      number: (last?.number ?? 0) + 1,
      record: asJson(stored?.record ?? STORED.record.write(record)),
      scored: asJson(stored?.scored ?? STORED.scored.write(scored)),
      overall: overall && toJson(STORED.overall, overall),
      scorer,
      placed: !stored,
      reason: corrects ? reason : null,
      changes: toJson(STORED.changes, rescored ? [RESCORED, ...changes] : changes),
      createdAt: now,
    },
    select: { number: true },
  });
  if (last?.waiting) await setWaiting(tx, last, null);
  if (!stored) await writePlacings(tx, game, { record, scored });
}

export async function markPlaced(
  tx: Tx,
  { gameId, number }: Pick<Publication, "gameId" | "number">,
): Promise<void> {
  await tx.publication.updateMany({ where: { gameId, number }, data: { placed: true } });
}

/** Called only by the gate. */
export async function setWaiting(
  tx: Tx,
  { gameId, number }: Publication,
  waiting: string | null,
): Promise<void> {
  await tx.publication.updateMany({ where: { gameId, number }, data: { waiting } });
}

/** Other clubs' files arrive for days, and change nothing of our own. Called only by the gate. */
export async function setOverall(
  tx: Tx,
  { gameId, number }: Publication,
  standings: Standing[] | undefined,
): Promise<void> {
  const overall = standings ? toJson(STORED.overall, standings) : Prisma.DbNull;
  await tx.publication.updateMany({ where: { gameId, number }, data: { overall } });
}
