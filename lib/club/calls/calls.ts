/** A game's calls as its director reads them. */
import { type Vulnerability, vulnerabilityOf } from "@/lib/bridge/board";
import type { TableResult } from "@/lib/bridge/result";
import type { ListedCall } from "@/lib/calls/by-repair";
import { BARE_CALL } from "@/lib/calls/kinds";
import { currentEntries, scoreRulings } from "@/lib/games/entries";
import { type Evidence, evidenceIn } from "@/lib/laws/cards/evidence";
import type { Step } from "@/lib/laws/engine/step";
import { forReaders } from "@/lib/laws/for-readers";
import { type Context, userIdOf } from "../context";
import { cardVisibility } from "../deals/stored-deals";
import { type DirectedGame, directedGame } from "../games/directed-game";
import type { CallState, GameDetails } from "../games/state";
import {
  type CallHeading,
  currentOf,
  headingOf,
  type HistoryItem,
  historyOf,
  lineOf,
} from "./describe";
import { requireCall } from "./next-ruling";
import { repairsOfCalls } from "./repairs";

export interface CallSummary extends CallHeading {
  private: boolean;
  /** The call's last event, which the next must name as its base. */
  baseId: string;
  openedAt: Date;
  /** It would give away a board that this director has yet to play. */
  veiled: boolean;
}

/** A playing director still sees what they themselves last wrote about a board. */
export function isVeiled(ctx: Context, game: DirectedGame, call: CallState): boolean {
  const { board } = lineOf(game.record, call) ?? call;
  if (board === null || game.maySee(board) || call.kind === BARE_CALL) return false;
  return call.directorId !== userIdOf(ctx.actor);
}

function summarize(ctx: Context, game: DirectedGame, call: CallState): CallSummary {
  const veiled = isVeiled(ctx, game, call);
  return {
    ...headingOf(game, call),
    ...(veiled && {
      summary: "Hidden until you have played this board.",
      laws: [],
      overtaken: false,
      overridden: false,
      decidedBy: null,
    }),
    private: call.private,
    baseId: call.ruling.id,
    openedAt: call.createdAt,
    veiled,
  };
}

/** Oldest first. */
export async function listCalls(
  ctx: Context,
  gameId: string,
): Promise<(CallSummary & ListedCall)[]> {
  const game = await directedGame(ctx, gameId);
  const repairs = await repairsOfCalls(ctx.db, [gameId]);
  return game.calls.map((call) => ({
    ...summarize(ctx, game, call),
    repair: repairs.get(call.id) ?? null,
  }));
}

export interface CallDetails extends CallSummary {
  game: GameDetails;
  outcome: Step | null;
  /** Where the cards were used, unless the director has yet to play the board. */
  cards: Evidence | null;
  /** With the corrected result the same answers would not lead to this ruling. */
  doubtful: boolean;
  edition: string;
  history: HistoryItem[];
  /** The board as it stands, unless the director has yet to play it. */
  table: {
    result: TableResult | null;
    vulnerable: Vulnerability;
    entryId: string | null;
    ruled: boolean;
  } | null;
}

export async function readCall(ctx: Context, gameId: string, callId: string): Promise<CallDetails> {
  const game = await directedGame(ctx, gameId);
  const call = requireCall({ call: game.calls.find(({ id }) => id === callId) });
  const summary = summarize(ctx, game, call);
  const { facts, outcome, doubtful } = currentOf(game, call);
  const line = lineOf(game.record, call);
  const cards = !summary.veiled && facts.play !== undefined ? evidenceIn(facts) : null;
  const table = line &&
    game.maySee(line.board) && {
      result: line.result,
      vulnerable: line.vulnerable ?? vulnerabilityOf(line.board),
      entryId: currentEntries(game.entries).get(line.id)?.id ?? null,
      ruled: scoreRulings(line).length > 0,
    };
  return {
    ...summary,
    game: game.game,
    edition: call.ruling.edition,
    outcome: outcome && !summary.veiled ? forReaders(facts.kind, outcome) : null,
    cards: line && cards && !(await cardVisibility(ctx, game))(line.board) ? null : cards,
    doubtful: doubtful && !summary.veiled,
    history: summary.veiled ? [] : await historyOf(ctx.db, callId),
    table: table || null,
  };
}
