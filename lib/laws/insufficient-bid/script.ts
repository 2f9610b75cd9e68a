/** What the director reads out before the next player chooses (Laws 9B2 and 10C1). */
import { type Bid, showCall } from "@/lib/bridge/auction";
import type { Seat } from "@/lib/bridge/seat";
import { namesAround } from "../parts/names";

/** It never says what the bid meant, which the offender's partner may not know. */
export function acceptanceScript(offender: Seat, bid: Bid, premature: boolean): string[] {
  const { name, left, partner } = namesAround(offender);
  const shown = showCall(bid);
  return [
    `${left}, you may accept ${shown}. If you do, it is legal and you call over it.`,
    premature
      ? `If you don't, the call that ${name} changed it to stands, as long as it is legal.`
      : `If you don't, ${name} must replace it with a legal call.`,
    "There is no penalty for the cheapest bid that shows the same suit, or for a comparable call.",
    `After any other bid or a pass, ${partner} must pass for the rest of the auction, and may face a lead restriction. Any other double or redouble is canceled, with the same penalty.`,
    "You may ask about their methods, but may not consult your partner.",
  ];
}

export function replacementScript(offender: Seat, barred: boolean): string[] {
  const { name, partner } = namesAround(offender);
  return barred
    ? [
        `${name}, choose a sufficient bid or a pass. ${partner} must pass from now on, whatever you choose.`,
      ]
    : [
        `${name}, please make a legal call. If you are not sure which calls would bar ${partner}, ask me away from the table first.`,
      ];
}
