/** Whether the club keeps its money here, and its cost rates from date to date. */
import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { type Rates, STARTING_RATES } from "@/lib/money/game-costs";
import { STORED } from "@/lib/stored/columns";
import { today } from "../club";
import { type Context, requireRole } from "../context";
import { rebase, versionOf } from "../edits";
import { checkbox, id, localDate, parse } from "../input";
import { fromJson, toJson } from "../json";
import { changeClub, transaction } from "../transaction";
import { amount, lockLedger } from "./ledger";

export async function isMoneyTracked(tx: Tx): Promise<boolean> {
  return (await tx.moneySettings.findUnique({ where: { id: 1 } }))?.tracked ?? true;
}

export async function setMoneyTracked(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "manager");
  const typed = parse(z.object({ tracked: checkbox }), input);
  await transaction(ctx, async (tx) => {
    await lockLedger(tx);
    const data = rebase(input, typed, { tracked: await isMoneyTracked(tx) });
    await changeClub(ctx, `Turned payments at check-in ${data.tracked ? "on" : "off"}`, () =>
      tx.moneySettings.upsert({ where: { id: 1 }, create: data, update: data }),
    );
  });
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
  /** For `setRates` and `setMoneyTracked`. */
  bases: { rates: string; tracked: string };
}

/** The latest rates, which may not have started yet, and the date to offer for a change. */
async function offeredRates(ctx: Context): Promise<DatedRates> {
  const [{ from, rates } = { from: "", rates: STARTING_RATES }] = await rateHistory(ctx.db);
  const thisMonth = `${(await today(ctx)).slice(0, 7)}-01`;
  return { from: from > thisMonth ? from : thisMonth, rates };
}

/** Rates and their date are edited as one, since two people's changes to them cannot be mixed. */
function asOneValue({ from, rates }: DatedRates): { dated: DatedRates } {
  const charged = Object.entries(rates.fundFees).filter(([, fee]) => fee > 0);
  return { dated: { from, rates: { ...rates, fundFees: Object.fromEntries(charged) } } };
}

export async function moneySettings(ctx: Context): Promise<MoneySettings> {
  requireRole(ctx, "manager");
  const offered = await offeredRates(ctx);
  const tracked = await isMoneyTracked(ctx.db);
  return {
    ...offered,
    tracked,
    bases: { rates: versionOf(asOneValue(offered)), tracked: versionOf({ tracked }) },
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
    await lockLedger(tx);
    const { dated } = rebase(
      input,
      asOneValue({ from, rates }),
      asOneValue(await offeredRates(ctx)),
    );
    await tx.costRates.deleteMany({ where: { from: { gte: dated.from } } });
    await tx.costRates.create({
      data: { from: dated.from, rates: toJson(STORED.rates, dated.rates) },
    });
  });
}
