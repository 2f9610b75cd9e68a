/** Everything the wizard needs in the browser, so that it can go on without the network. */
import type { CallStatus } from "@/lib/calls/status";
import { UserError } from "@/lib/errors/user-error";
import { assembleRecord } from "@/lib/game/assemble";
import { currentEntries } from "@/lib/game/entries";
import type { GameRecord, Line } from "@/lib/game/record";
import type { Facts } from "@/lib/laws/engine/facts";
import type { Context } from "../context";
import { type DirectedGame, directedGame } from "../games/directed-game";
import { type CallState, requireLine } from "../games/state";
import { isVeiled } from "./calls";
import { type CallHeading, headingOf, lineOf } from "./describe";
import { bodyOf, requireCall } from "./next-step";

export interface SavedCall {
  id: string;
  kind: string;
  baseId: string;
  status: CallStatus;
  facts: Facts;
  alsoAt: string[];
}

export interface WizardSetup {
  gameId: string;
  /** With no players, and no result or ruling on a board that this director has yet to play. */
  record: GameRecord;
  /** Null for a call about no particular board. */
  line: Line | null;
  entryId: string | null;
  maySeeBoard: boolean;
  maySeeRanking: boolean;
  call: SavedCall | null;
  /** The other calls on this board at this table. */
  others: CallHeading[];
}

function recordForDirector(game: DirectedGame): GameRecord {
  const { plan, entries, calls, maySee, maySeeRanking } = game;
  // The game's own record drops a private call's id, which the preview of an amendment needs.
  const rulings = calls.map((call) => ({ ...bodyOf(call), callId: call.id, private: false }));
  const record = assembleRecord(plan, entries, rulings, game.record.margins);
  return {
    ...record,
    contestants: record.contestants.map((contestant) => ({ ...contestant, players: [] })),
    lines: record.lines.map((line) =>
      maySee(line.board) ? line : { ...line, result: null, rulings: [] },
    ),
    margins: maySeeRanking ? record.margins : [],
  };
}

function savedCall(call: CallState): SavedCall {
  const { facts, effects } = bodyOf(call);
  const alsoAt = effects.map(({ seatingId }) => seatingId).filter((id) => id !== call.seatingId);
  const { id, kind, status } = call;
  return { id, kind, baseId: call.ruling.id, status, facts, alsoAt };
}

export async function wizardSetup(
  ctx: Context,
  gameId: string,
  about: { seatingId?: string; callId?: string },
): Promise<WizardSetup> {
  const game = await directedGame(ctx, gameId);
  const call = about.callId
    ? requireCall({ call: game.calls.find(({ id }) => id === about.callId) })
    : undefined;
  if (call && isVeiled(ctx, game, call)) {
    throw new UserError("You have yet to play this board.", "forbidden");
  }
  const record = recordForDirector(game);
  const seatingId = about.seatingId ?? (call && lineOf(record, call)?.id);
  const line = seatingId ? requireLine({ ...game, record }, seatingId) : null;
  const others = game.calls
    .filter((other) => other !== call && other.seatingId === line?.id)
    .filter((other) => other.status !== "withdrawn" && !isVeiled(ctx, game, other));
  return {
    gameId,
    record,
    line,
    entryId: (line && currentEntries(game.entries).get(line.id)?.id) ?? null,
    maySeeBoard: line !== null && game.maySee(line.board),
    maySeeRanking: game.maySeeRanking,
    call: call ? savedCall(call) : null,
    others: others.map((other) => headingOf(record, other)),
  };
}
