/** Laws 23 and 26: what every withdrawn call leads to, whichever Law withdrew it. */
import { type AuctionCall, isBid, showCall } from "@/lib/bridge/auction";
import { type Suit, SUITS } from "@/lib/bridge/card";
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import type { Outcome } from "../engine/step";
import { type Review, reviewDamage } from "./damage";
import { listSuits, namesAround } from "./names";

/** A ruling made during the auction, and what it leaves to be settled later. */
export interface AuctionRuling {
  offender: Seat;
  summary: string;
  /** How long the offender's partner must pass. */
  partnerPasses?: "once" | "throughout";
  /** Whether Law 26B applies if the offender ends up defending. */
  restrictsLead?: boolean;
  /** Set where the offender is already known to be a defender. */
  defends?: true;
  /** The call that stood, as a reminder when the director comes back. */
  replacement?: AuctionCall;
  review?: Review;
}

/** Law 23A. `examples` are for the case in hand. */
export function askComparable(ask: Inquiry, question: string, examples: string[]): boolean {
  return ask.yesNo("comparable", {
    question,
    role: "judgment",
    laws: ["23A"],
    help: [
      "Say yes if it means much the same, or says the same thing more exactly, or does the same job, such as asking for a major.",
      "A quick test: does the withdrawn call tell partner anything that the new one does not? If it tells nothing more, they are comparable. Be generous about strength and stricter about shape.",
      ...examples,
    ],
    yes: "Yes, comparable",
    no: "No, not comparable",
  });
}

/** Waits for the auction to end. */
export function askOffenderDefends(ask: Inquiry, offender: Seat): boolean {
  const { name, side, opponents } = namesAround(offender);
  if (!ask.has("offenderDefends")) {
    ask.rule([], `If ${opponents} declare, call the director back before the opening lead.`);
  }
  return ask.yesNo("offenderDefends", {
    question: `Is ${name} a defender?`,
    after: "auction",
    yes: `Yes, ${opponents} declare`,
    no: `No, ${side} declare or it was passed out`,
  });
}

/** Law 26B. Returns the suits from which declarer may forbid one. */
function restrictLead(ask: Inquiry, { offender, defends, replacement }: AuctionRuling): Suit[] {
  const { name, partner } = namesAround(offender);
  if (!defends && !askOffenderDefends(ask, offender)) {
    ask.rule("26B", `${name} is not defending, so there is no lead restriction.`);
    return [];
  }
  const including = replacement && isBid(replacement) ? `, including ${showCall(replacement)}` : "";
  const specified = ask.suits("suitsSpecified", {
    question: `Which suits did ${name} show in the legal auction?`,
    laws: ["26B"],
    help: [
      `Count only ${name}'s own calls${including}. Leave out any that was withdrawn.`,
      "Go by what each call showed: a transfer shows the real suit, Michaels shows its known suits, and Stayman shows none.",
    ],
    ...(!defends && { after: "auction" }),
  });
  const forbiddable = SUITS.filter((suit) => !specified.includes(suit));
  if (forbiddable.length === 0) {
    ask.rule("26B", `${name} showed all four suits, so declarer cannot forbid any lead.`);
    return [];
  }
  const which = forbiddable.length > 1 ? "one suit: " : "";
  ask.rule(
    "26B",
    `The first time ${partner} is on lead, at trick one or later, declarer may forbid ${which}${listSuits(forbiddable)}. The ban lasts as long as ${partner} keeps the lead. Declarer cannot demand a suit.`,
  );
  return forbiddable;
}

/** Comes back after the auction for the lead restriction, and after the play for damage. */
export function followUp(ask: Inquiry, ruling: AuctionRuling): Outcome {
  const { offender, partnerPasses, restrictsLead, review } = ruling;
  ask.whileWaiting(ruling.summary);
  const forbiddableSuits = restrictsLead ? restrictLead(ask, ruling) : [];
  const adjusted = review ? reviewDamage(ask, review) : null;
  return {
    summary: [ruling.summary, adjusted].filter(Boolean).join(" "),
    offender,
    partnerMustPass: partnerPasses === "throughout",
    partnerPassesOnce: partnerPasses === "once",
    forbiddableSuits,
    damaged: adjusted !== null,
  };
}
