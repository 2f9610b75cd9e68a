/** The short codes that let a phone score for one table of one game. */
import { randomInt } from "node:crypto";
import { z } from "zod";
import type { Plan } from "@/lib/games/plan";
import { homeTables } from "@/lib/games/swiss/team-seating";
import { sectionCount, tableNumber } from "@/lib/games/names";
import { type Context, requireRole } from "../context";
import { changeGame } from "../games/gate";
import { loadState } from "../games/state";
import { parse, text } from "../input";

export interface TableCode {
  section: string;
  table: number;
  code: string;
}

/** No vowels, so no words, and nothing that reads as another letter or a digit. */
const ALPHABET = "CDFHJKMNPRTVWXY34679";
const LENGTH = 7;

function newCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

function tablesOf(plan: Plan): Omit<TableCode, "code">[] {
  const tables = new Map<string, Omit<TableCode, "code">>();
  for (const { section, table } of plan.seatings) {
    if (table !== null) tables.set(`${section} ${table}`, { section, table });
  }
  // A team with the bye, or one that came late, has no boards at its table yet.
  const homes = plan.matches.length > 0 ? homeTables(plan) : null;
  for (const { id, section } of plan.contestants) {
    const table = homes?.get(id);
    if (table) tables.set(`${section} ${table}`, { section, table });
  }
  return [...tables.values()];
}

/** A table gets its code when first asked for, and keeps it through any change of movement. */
export async function tableCodes(ctx: Context, gameId: string): Promise<TableCode[]> {
  requireRole(ctx, "director");
  const tables = tablesOf((await loadState(ctx.db, gameId)).plan);
  await ctx.db.tableCode.createMany({
    data: tables.map((table) => ({ ...table, gameId, code: newCode() })),
    skipDuplicates: true,
  });
  return ctx.db.tableCode.findMany({
    where: { gameId, OR: tables },
    select: { section: true, table: true, code: true },
    orderBy: [{ section: "asc" }, { table: "asc" }],
  });
}

const whichTable = z.object({
  section: text("the section", 20),
  table: z.coerce.number().int().min(1).max(9999),
});

/** The old code stops working at once, and the table gets a new one. */
export async function revokeTableCode(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { section, table } = parse(whichTable, input);
  return changeGame(ctx, gameId, async (tx, { plan }) => {
    await tx.tableCode.updateMany({ where: { gameId, section, table }, data: { code: newCode() } });
    return {
      summary: `Replaced the code of table ${tableNumber({ section, table }, sectionCount(plan.seatings))}`,
      result: undefined,
    };
  });
}
