/** Writes the numbered snapshot that the public reads. Called only by the gate. */
import { createHash } from "node:crypto";
import type { Publication, Tx } from "@/lib/db/client";
import { canonicalJson } from "@/lib/equality/deep-equal";
import { describeChanges, type Snapshot } from "@/lib/games/changes";
import { STORED } from "@/lib/stored/columns";
import { withoutNames } from "./players";
import { scoreClubGame } from "./score";
import type { GameState } from "./state";
import { fromJson, toJson } from "../json";
import { writePlacings } from "./placings";

export function latestPublication(tx: Tx, gameId: string): Promise<Publication | null> {
  return tx.publication.findFirst({ where: { gameId }, orderBy: { number: "desc" } });
}

export function snapshotOf(publication: Publication): Snapshot {
  return {
    record: fromJson(STORED.record, publication.record),
    scored: fromJson(STORED.scored, publication.scored),
  };
}

/** Does nothing if the results are the same as in the last publication. */
export async function writePublication(
  tx: Tx,
  { game, record: named }: Pick<GameState, "game" | "record">,
  reason: string,
  now: Date,
): Promise<void> {
  const scored = await scoreClubGame(tx, game, named);
  const record = { ...named, contestants: withoutNames(named.contestants) };
  const digest = createHash("sha256").update(canonicalJson({ record, scored })).digest("hex");
  const last = await latestPublication(tx, game.id);
  if (last?.digest === digest) {
    await tx.placing.updateMany({ where: { gameId: game.id }, data: { date: game.date } });
    return;
  }
  await tx.publication.create({
    data: {
      gameId: game.id,
      number: (last?.number ?? 0) + 1,
      record: toJson(STORED.record, record),
      scored: toJson(STORED.scored, scored),
      digest,
      reason: last ? reason : null,
      changes: last ? describeChanges(snapshotOf(last), { record, scored }) : [],
      createdAt: now,
    },
    select: { number: true },
  });
  await writePlacings(tx, game, { record, scored });
}
