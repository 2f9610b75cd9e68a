/** What the screen on the wall shows. It is public, so it holds no result until play is over. */
import { rankedFields } from "@/lib/game/fields";
import { showPlace, showTotal } from "@/lib/game/figures";
import { nameOf, tableName } from "@/lib/game/names";
import type { Clock } from "@/lib/game/room/clock";
import { isDone, roomRound, tableProgress } from "@/lib/game/room/progress";
import { maySeeRanking } from "@/lib/game/visibility";
import { showRuns } from "@/lib/movements/wording";
import type { Context } from "../context";
import { type RoomState, roomState } from "./room-state";

export interface Seats {
  table: string;
  ns: string;
  ew: string;
  boards: string;
  done: boolean;
}

export interface RoomDisplay {
  gameId: string;
  version: number;
  title: string;
  /** The server's time, since a club's laptop may be minutes out. */
  now: number;
  clock: Clock | null;
  round: number;
  rounds: number;
  seats: Seats[];
  nextSeats: Seats[];
  notes: string[];
  ranking: { name: string | null; rows: { place: string; name: string; total: string }[] }[];
}

function nameIn(room: RoomState, id: string): string {
  const contestant = room.contestants.get(id);
  return contestant ? nameOf(contestant, room.game.format.teams) : "";
}

function seatsIn(room: RoomState, round: number): Seats[] {
  return room.sittings
    .filter((sitting) => sitting.round === round)
    .map((sitting) => ({
      table: tableName(sitting, room.sections).replace("Table ", ""),
      ns: nameIn(room, sitting.ns),
      ew: nameIn(room, sitting.ew),
      boards: showRuns(sitting.boards),
      done: sitting.lines.every(isDone),
    }));
}

async function rankingOf(room: RoomState): Promise<RoomDisplay["ranking"]> {
  if (!maySeeRanking({ kind: "public" }, room.secrecy)) return [];
  return rankedFields({ record: room.record, scored: await room.scored() }).map(
    ({ name, rows }) => ({
      name,
      rows: rows.map(({ contestant, standing }) => ({
        place: showPlace(standing),
        name: nameIn(room, contestant.id),
        total: showTotal(standing),
      })),
    }),
  );
}

/** Teams may report only margins, and wait for the draw, so their round is the first unfinished. */
async function roundInPlay(room: RoomState): Promise<number> {
  const { matches } = room.plan;
  if (matches.length === 0) return room.clock?.round ?? roomRound(tableProgress(room.sittings));
  const complete = new Set(
    (await room.scored()).matches.filter((each) => each.complete).map(({ match }) => match),
  );
  const unfinished = matches.filter(({ id, away }) => away !== null && !complete.has(id));
  const last = Math.max(...matches.map(({ round }) => round));
  // A three-way is finished a round after it is drawn.
  const rounds = unfinished.map(({ round, threeWay }) => round + (threeWay ? 1 : 0));
  return Math.max(room.clock?.round ?? 0, Math.min(last, ...rounds));
}

export async function roomDisplay(ctx: Context, gameId: string): Promise<RoomDisplay> {
  const room = await roomState(ctx, gameId);
  const { game, plan, sittings } = room;
  const round = await roundInPlay(room);
  return {
    gameId,
    version: game.version,
    title: game.title,
    now: ctx.now.getTime(),
    clock: room.clock?.round === round ? room.clock : null,
    round,
    rounds: Math.max(sittings.at(-1)?.round ?? 0, ...plan.movements.map(({ rounds }) => rounds)),
    seats: seatsIn(room, round),
    nextSeats: seatsIn(room, round + 1),
    notes: [...new Set(plan.movements.flatMap(({ notes }) => notes))],
    ranking: await rankingOf(room),
  };
}
