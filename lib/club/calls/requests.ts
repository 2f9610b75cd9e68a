/** What a player sees when asking for a correction or appealing. */
import { describeResult } from "@/lib/bridge/result";
import { showSides } from "@/lib/calls/location";
import { needsDirector } from "@/lib/calls/status";
import { explainLine } from "@/lib/games/explain-line";
import type { Line } from "@/lib/games/record";
import { awaitsLatePlay, isSettled } from "@/lib/games/line-state";
import type { Context } from "../context";
import { type CallState, type GameDetails, type GameState, loadState } from "../games/state";
import { isOver } from "../games/viewer";
import { bodyOf } from "../games/write-rulings";
import { correctionDeadline, ownLines } from "./correction-period";
import { type CallHeading, currentOf, headingOf, isSecret } from "./describe";

export interface OwnBoard {
  seatingId: string;
  board: number;
  sides: string;
  result: string;
}

export interface OwnRequest extends CallHeading {
  asked: string;
  /** Null until the director has answered. */
  answer: string | null;
}

export interface RequestOptions {
  game: GameDetails;
  signedIn: boolean;
  deadline: Date | null;
  open: boolean;
  boards: OwnBoard[];
  appealable: (CallHeading & { baseId: string })[];
  requests: OwnRequest[];
}

function ownBoard({ record }: GameState, line: Line): OwnBoard {
  const result = explainLine(line) ?? (line.result ? describeResult(line.result) : "No result");
  return { seatingId: line.id, board: line.board, sides: showSides(record, line), result };
}

function ownRequest(state: GameState, call: CallState, asked: string): OwnRequest {
  const heading = headingOf(state, call);
  const secret = isSecret(call);
  return {
    ...heading,
    ...(secret && { title: "Your request", summary: "", laws: [] }),
    asked,
    answer: needsDirector(call.status) ? null : ((secret ? null : call.ruling.note) ?? ""),
  };
}

async function ownRequests(ctx: Context, state: GameState): Promise<OwnRequest[]> {
  if (ctx.actor.kind !== "user") return [];
  const events = await ctx.db.ruling.findMany({
    where: {
      userId: ctx.actor.userId,
      call: { gameId: state.game.id },
      status: { in: ["open", "appealed"] },
      note: { not: null },
    },
    orderBy: { sequence: "desc" },
    select: { callId: true, note: true },
    distinct: "callId",
  });
  return events.flatMap(({ callId, note }) => {
    const call = state.calls.find(({ id }) => id === callId);
    return call ? ownRequest(state, call, note ?? "") : [];
  });
}

/** A player who comes from one ruling's page names it in `callId`, and is offered no other. */
export async function requestOptions(
  ctx: Context,
  gameId: string,
  callId?: string,
): Promise<RequestOptions> {
  const state = await loadState(ctx.db, gameId);
  const { game } = state;
  const own = ownLines(ctx.actor, state);
  // A team's other table may have played a board that this player has still to play.
  const late = new Set(own.filter(awaitsLatePlay).map(({ board }) => board));
  const played = own.filter((line) =>
    line.match ? isOver(game) && !late.has(line.board) : isOver(game) || isSettled(line),
  );
  const deadline = await correctionDeadline(ctx.db, gameId);
  const appealable = state.calls
    .filter((call) => !callId || call.id === callId)
    .filter((call) => call.status === "ruled" && !call.private)
    .filter((call) => !currentOf(state, call).overridden)
    .filter((call) =>
      bodyOf(call).effects.some(({ seatingId }) => played.some(({ id }) => id === seatingId)),
    );
  return {
    game,
    signedIn: ctx.actor.kind === "user",
    deadline,
    open: deadline === null || ctx.now <= deadline,
    boards: played.map((line) => ownBoard(state, line)).sort((a, b) => a.board - b.board),
    appealable: appealable.map((call) => ({ ...headingOf(state, call), baseId: call.ruling.id })),
    requests: await ownRequests(ctx, state),
  };
}
