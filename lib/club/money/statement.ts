import type { Cents } from "@/lib/money/cents";
import type { Context } from "../context";
import { idsOf, requireMember, requireSelfOrManager } from "../identity/identity";
import { loadLines, type ShownLine } from "./lines";

export interface Statement {
  balance: Cents;
  /** Newest first, each with the balance after it. */
  lines: (ShownLine & { balance: Cents })[];
}

export async function statementOf(ctx: Context, memberId: string): Promise<Statement> {
  requireSelfOrManager(ctx, memberId);
  const { id } = await requireMember(ctx.db, memberId);
  const lines = await loadLines(ctx.db, { memberId: { in: await idsOf(ctx.db, id) } });
  let balance = 0;
  const running = lines.map((line) => ({
    ...line,
    balance: (balance += line.paid - line.charged),
  }));
  return { balance, lines: running.reverse() };
}
