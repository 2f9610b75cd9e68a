/** A repair may have given a pair this board at another table, and taken this one off the schedule. */
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { counts } from "@/lib/games/repairs/plan-editor";
import { doubleBookings } from "@/lib/games/repairs/soundness";
import { type GameState, loadState } from "./state";

/** Call inside the gate, after any write that could make the seating count again. */
export async function requireNoRepeat(
  tx: Tx,
  { game, record }: GameState,
  seatingId: string | null | undefined,
): Promise<void> {
  const line = record.lines.find(({ id }) => id === seatingId);
  if (!line || counts(line)) return;
  const after = await loadState(tx, game.id);
  const [twice] = doubleBookings(after.record.lines, record.lines);
  if (!twice) return;
  const label = record.contestants.find(({ id }) => id === twice.pair)?.label;
  throw new UserError(
    `Pair ${label} has board ${twice.board} at another table, and cannot be scored on it twice.`,
    "conflict",
  );
}
