/** A made-up club, and games in it, for integration tests. */
import { randomUUID } from "node:crypto";
import { vulnerabilityOf } from "@/lib/bridge/board";
import type { Context, Role } from "@/lib/club/context";
import { recordEntry } from "@/lib/club/games/entries";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { createClub } from "@/lib/club/setup/setup";
import type { Db } from "@/lib/db/client";
import { currentEntries } from "@/lib/games/entries";
import { seatPairs } from "@/lib/games/seat-pairs";
import { readTypedResult } from "@/lib/games/typed-result";
import { movementOptions } from "@/lib/movement/options";

/** 7 pm on Monday, November 2, 2026 in Chicago. */
export const NOW = new Date("2026-11-03T01:00:00Z");

/** Returns a context for each kind of caller. */
export async function makeClub(db: Db) {
  await createClub(db, {
    clubName: "Test Club",
    timeZone: "America/Chicago",
    venueName: "Test Hall",
    venueAddress: "1 Example Street",
    venuePhone: "555-0100",
  });
  const as = async (role: Role): Promise<Context> => {
    const name = `Test ${role}`;
    const { id } = await db.user.create({ data: { email: `${role}@example.com`, name, role } });
    return { db, now: NOW, actor: { kind: "user", userId: id, name, role, memberIds: [] } };
  };
  return {
    manager: await as("manager"),
    director: await as("director"),
    player: await as("player"),
    visitor: { db, now: NOW, actor: { kind: "visitor" } } satisfies Context,
    table: (gameId: string, table: number): Context => ({
      db,
      now: NOW,
      actor: { kind: "table", gameId, section: "A", table },
    }),
  };
}

export type TestClub = Awaited<ReturnType<typeof makeClub>>;

export async function makeGame(db: Db, fields = {}) {
  const { venueId } = await db.club.findFirstOrThrow();
  const defaults = { date: "2026-11-02", time: "18:20", title: "Open Pairs", fee: 1000 };
  const data = { ...defaults, formatId: "open-pairs", kindId: "regular", venueId, ...fields };
  return (await db.game.create({ data })).id;
}

/** A game in play with unnamed pairs. Returns its id. */
export async function startGame(
  director: Context,
  { pairs = 6, boards = 6, winners = 2 as 1 | 2, ...fields } = {},
) {
  const gameId = await makeGame(director.db, fields);
  const [movement] = movementOptions({ pairs, boards, winners });
  await changePlan(director, gameId, "Chose the movement", ({ plan }) =>
    seatPairs(plan, movement!, { order: "given" }),
  );
  return gameId;
}

/** Enters or corrects a result typed as on a traveler: `4SN+1`. */
export async function enter(
  ctx: Context,
  gameId: string,
  seatingId: string,
  typed: string,
  extra = {},
) {
  const { entries, record } = await loadState(ctx.db, gameId);
  const { board } = record.lines.find((line) => line.id === seatingId)!;
  return recordEntry(ctx, gameId, {
    id: randomUUID(),
    seatingId,
    baseId: currentEntries(entries).get(seatingId)?.id ?? null,
    result: readTypedResult(typed, vulnerabilityOf(board)),
    ...extra,
  });
}
