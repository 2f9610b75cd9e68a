/** Saving a game's plan. Every revision is kept, which is what makes undo possible. */
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import type { Plan, Seating } from "@/lib/game/plan";
import type { Context } from "../context";
import { fromJson, toJson } from "../json";
import { changeGame } from "./gate";
import { withoutNames } from "./players";
import type { GameState } from "./state";

/** A last guard: whatever produced the plan, no result or ruling may be left without a seating. */
function requireNothingLost(state: GameState, plan: Plan): void {
  const kept = new Set(plan.seatings.map((seating) => seating.id));
  const lost = state.record.lines.find(
    (line) => !kept.has(line.id) && (line.result !== null || line.rulings.length > 0),
  );
  if (lost) {
    throw new UserError(
      `That would lose the result or ruling on board ${lost.board}. Clear it first.`,
      "conflict",
    );
  }
}

/** Call once, inside the gate. The first plan with a seating or a match starts the game. */
export async function savePlan(
  tx: Tx,
  state: GameState,
  plan: Plan,
  reason: string,
  now: Date,
): Promise<void> {
  const { id: gameId, status } = state.game;
  if (status === "cancelled") throw new UserError("This game is canceled.", "conflict");
  requireNothingLost(state, plan);
  await tx.planRevision.create({
    data: {
      gameId,
      number: state.planRevision + 1,
      plan: toJson({ ...plan, contestants: withoutNames(plan.contestants) }),
      reason,
      createdAt: now,
    },
  });
  const seated = plan.seatings.length > 0 || plan.matches.length > 0;
  if (status === (seated ? "scheduled" : "playing")) {
    await tx.game.update({
      where: { id: gameId },
      data: { status: seated ? "playing" : "scheduled" },
    });
  }
}

/** A director's change to the plan and nothing else. */
export function changePlan(
  ctx: Context,
  gameId: string,
  summary: string,
  change: (state: GameState) => Plan,
): Promise<void> {
  return changeGame(ctx, gameId, async (tx, state) => {
    await savePlan(tx, state, change(state), summary, ctx.now);
    return { summary, result: undefined };
  });
}

/** A seating that a repair has since taken out, as it last stood. A phone may still hold its result. */
export async function formerSeating(
  tx: Tx,
  gameId: string,
  seatingId: string,
): Promise<Seating | undefined> {
  const revisions = await tx.planRevision.findMany({
    where: { gameId },
    orderBy: { number: "desc" },
  });
  return revisions
    .flatMap(({ plan }) => fromJson<Plan>(plan).seatings)
    .find(({ id }) => id === seatingId);
}
