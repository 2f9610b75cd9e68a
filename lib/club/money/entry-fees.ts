/** Taking players' fees for a game. */
import { z } from "zod";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { showMoney, sumCents } from "@/lib/money/cents";
import { chargeOf, entryFee, METHOD_NAMES, PAY_METHODS, type PayMethod } from "@/lib/money/ledger";
import { type Context, requireRole } from "../context";
import { loadGame } from "../games/state";
import { id, optionalText, parse } from "../input";
import { idsOf, requireMember } from "../identity/identity";
import { balanceOf, isRetry, type NewLine, type Receipt, STANDING, writeLedger } from "./ledger";

export const entryPayment = z
  .object({
    id,
    gameId: id,
    playerIds: z.array(id).min(1).max(12),
    method: z.enum(PAY_METHODS, "Choose how they paid."),
    /** A partner who pays. By default each player pays their own. */
    payerId: id.optional(),
    reason: optionalText("the reason").optional(),
  })
  .refine(({ method, reason }) => method !== "free" || reason, {
    message: "Give the free play a reason.",
    path: ["reason"],
  });

/** A player pays for a game once: until that line is reversed, another adds nothing. */
async function hasPaid(
  tx: Tx,
  gameId: string,
  player: Member,
  method: PayMethod,
): Promise<boolean> {
  const line = await tx.ledgerLine.findFirst({
    where: { gameId, kind: "entry", playerId: { in: await idsOf(tx, player.id) }, ...STANDING },
  });
  if (!line || line.method === method) return line !== null;
  throw new UserError(
    `${player.name} has already paid (${METHOD_NAMES[line.method]}). Undo that first.`,
    "conflict",
  );
}

/** A prepaid balance never goes below zero. Only an IOU does that, and on purpose. */
export async function requireFunds(tx: Tx, payer: Member, price: number): Promise<void> {
  const balance = await balanceOf(tx, payer.id);
  if (balance >= price) return;
  throw new UserError(
    `${payer.name}'s balance is ${showMoney(balance)}, short of ${showMoney(price)}. Add to it, or take an IOU.`,
    "conflict",
    "method",
  );
}

export async function payEntries(ctx: Context, input: unknown): Promise<Receipt> {
  requireRole(ctx, "director");
  const { id, gameId, playerIds, method, payerId, reason } = parse(entryPayment, input);
  return writeLedger(ctx, async (tx) => {
    const game = await loadGame(tx, gameId);
    const partner = payerId ? await requireMember(tx, payerId) : null;
    const lines: NewLine[] = [];
    for (const playerId of playerIds) {
      const lineId = `${id}:${playerId}`;
      if (await isRetry(tx, lineId, { gameId, method })) continue;
      if (game.status === "cancelled") throw new UserError("This game is canceled.", "conflict");
      const player = await requireMember(tx, playerId);
      if (lines.some((line) => line.playerId === player.id)) continue;
      if (await hasPaid(tx, gameId, player, method)) continue;
      const payer = partner ?? player;
      lines.push({
        id: lineId,
        kind: "entry",
        method,
        gameId,
        playerId: player.id,
        memberId: payer.id,
        ...chargeOf(entryFee(game, player), method),
        note: method === "free" ? reason : "",
      });
      if (method === "balance") {
        const own = lines.filter((line) => line.memberId === payer.id);
        await requireFunds(tx, payer, sumCents(own.map((line) => line.charged)));
      }
    }
    return lines;
  });
}
