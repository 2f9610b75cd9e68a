/** The words of the club's ledger. A line has what the club earned and what changed hands. */
import type { Cents } from "./cents";

/** The ways that money really changes hands. */
export const TENDERS = ["cash", "check", "card"] as const;
export type Tender = (typeof TENDERS)[number];

export const PAY_METHODS = [...TENDERS, "balance", "iou", "free"] as const;
export type PayMethod = (typeof PAY_METHODS)[number];

export const METHOD_NAMES: Record<PayMethod, string> = {
  cash: "Cash",
  check: "Check",
  card: "Card",
  balance: "Balance",
  iou: "IOU",
  free: "Free play",
};

export const FREE_PLAY_REASONS = ["Newcomer", "Stand-in", "Director", "Prize"];

export type LedgerKind = "entry" | "deposit" | "dues" | "cost" | "opening";

export interface Amounts {
  charged: Cents;
  paid: Cents;
}

/** Cash, a check or a card settles a charge at once. Any other way leaves it on the account. */
export function chargeOf(price: Cents, method: PayMethod): Amounts {
  if (method === "free") return { charged: 0, paid: 0 };
  return { charged: price, paid: method === "balance" || method === "iou" ? 0 : price };
}

/** A game with no fee on record is free. */
export function entryFee(
  game: { fee: Cents | null; visitorFee: Cents | null },
  player: { visitor: boolean },
): Cents {
  return (player.visitor ? game.visitorFee : null) ?? game.fee ?? 0;
}

/** The date to offer for dues paid today: the next year's end that is not paid for or very near. */
export function duesEnd(today: string, paidUntil: string | null = null): string {
  const from = paidUntil !== null && paidUntil > today ? paidUntil : today;
  return `${Number(from.slice(0, 4)) + (from.slice(5) >= "10-01" ? 1 : 0)}-12-31`;
}
