/** Whether the club keeps its money here, and its cost rates from date to date. */
import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { type Rates, STARTING_RATES } from "@/lib/money/game-costs";
import { STORED } from "@/lib/stored/columns";
import { today } from "../club";
import { type Context, requireRole } from "../context";
import { checkbox, id, localDate, parse } from "../input";
import { fromJson, toJson } from "../json";
import { changeClub } from "../transaction";
import { amount } from "./ledger";

export async function isMoneyTracked(tx: Tx): Promise<boolean> {
  return (await tx.moneySettings.findUnique({ where: { id: 1 } }))?.tracked ?? true;
}

export async function setMoneyTracked(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "manager");
  const data = parse(z.object({ tracked: checkbox }), input);
  await changeClub(ctx, `Turned payments at check-in ${data.tracked ? "on" : "off"}`, (tx) =>
    tx.moneySettings.upsert({ where: { id: 1 }, create: data, update: data }),
  );
}

export interface DatedRates {
  from: string;
  rates: Rates;
}

/** Newest first. The last has no start, so every date finds one. */
export async function rateHistory(tx: Tx): Promise<DatedRates[]> {
  const rows = await tx.costRates.findMany({ orderBy: { from: "desc" } });
  return [
    ...rows.map(({ from, rates }) => ({ from, rates: fromJson(STORED.rates, rates) })),
    { from: "", rates: STARTING_RATES },
  ];
}

/** The rates in force on any date, so that a rise leaves earlier months as they were. */
export async function loadRates(tx: Tx): Promise<(date: string) => Rates> {
  const history = await rateHistory(tx);
  return (date) => history.find(({ from }) => from <= date)?.rates ?? STARTING_RATES;
}

export interface MoneySettings {
  tracked: boolean;
  /** The latest rates, which may not have started yet. */
  rates: Rates;
  /** The date to offer for a change. */
  from: string;
  kinds: { id: string; name: string }[];
}

export async function moneySettings(ctx: Context): Promise<MoneySettings> {
  requireRole(ctx, "manager");
  const latest = await ctx.db.costRates.findFirst({ orderBy: { from: "desc" } });
  const thisMonth = `${(await today(ctx)).slice(0, 7)}-01`;
  return {
    tracked: await isMoneyTracked(ctx.db),
    rates: latest ? fromJson(STORED.rates, latest.rates) : STARTING_RATES,
    from: latest && latest.from > thisMonth ? latest.from : thisMonth,
    kinds: await ctx.db.gameKind.findMany({
      orderBy: { position: "asc" },
      select: { id: true, name: true },
    }),
  };
}

const rate = z.preprocess((value) => value || 0, amount("each fee", 0));

const newRates = z.object({
  from: localDate,
  tableFee: rate,
  shortTableFee: rate,
  gameFee: rate,
  usualCosts: rate,
  fundFees: z.record(id, rate),
});

/** They apply to every game from that date on, in place of any set for a later date. */
export async function setRates(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "manager");
  const { from, ...rates } = parse(newRates, input);
  await changeClub(ctx, `Set the ACBL's fees and the usual costs from ${from}`, async (tx) => {
    await tx.costRates.deleteMany({ where: { from: { gte: from } } });
    await tx.costRates.create({ data: { from, rates: toJson(STORED.rates, rates) } });
  });
}
