/** Law 27A to 27C: the next player accepts the bid, or the offender replaces it. */
import {
  type Auction,
  type Bid,
  type AuctionCall,
  faultOf,
  isBid,
  showCall,
} from "@/lib/bridge/auction";
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import { askCall, nameCall } from "../parts/auction";
import { gainedUnfairly, helpedByInfraction } from "../parts/damage";
import { namesAround } from "../parts/names";
import type { AuctionRuling } from "../parts/withdrawn-call";
import {
  askMakesGood,
  askMeaning,
  askReplacementComparable,
  freeReplacements,
  type Replacing,
} from "./meaning";
import { acceptanceScript, replacementScript } from "./script";

/** The wizard stops offering to go round again; nobody needs this many tries. */
const MAX_ATTEMPTS = 8;

export interface InsufficientBid {
  offender: Seat;
  bid: Bid;
  /** The bid that it failed to beat. */
  over: Bid;
  /** The auction up to the offender's turn. */
  before: Auction;
  /** The place in `replacements` of the first call that replaces this bid. */
  firstReplacement: number;
}

interface Case extends InsufficientBid, Replacing {
  premature: boolean;
}

export function accept(ask: Inquiry, { offender, bid }: InsufficientBid): AuctionRuling {
  const { name, left } = namesAround(offender);
  const shown = showCall(bid);
  ask.rule(
    "27A1",
    `${left} has accepted ${shown}, so it is legal and the auction continues from it. Any bid above ${shown} is sufficient.`,
  );
  return { offender, summary: `${name}'s ${shown} is accepted.` };
}

function askReplacement(ask: Inquiry, facts: Case, state: "made" | "free" | "barred"): AuctionCall {
  const { name } = namesAround(facts.offender);
  const seat = { auction: facts.before, seat: facts.offender };
  if (state === "made") {
    return askCall(ask, "call", { question: `What did ${name} change it to?`, ...seat });
  }
  return askCall(ask, "call", {
    question: `What does ${name} call instead?`,
    role: "choice",
    laws: ["27B"],
    script: replacementScript(facts.offender, state === "barred"),
    help: state === "free" ? `For ${name}'s ears only: ${freeReplacements(facts)}` : [],
    ...seat,
  });
}

/** Law 27C, when the first bid is accepted after all: the replacement is the withdrawn call. */
export function acceptOverReplacement(ask: Inquiry, found: InsufficientBid): AuctionRuling {
  const facts: Case = { ...found, meaning: "natural", premature: true };
  const { name, partner } = namesAround(found.offender);
  const attempt = ask.within(`replacements.${found.firstReplacement}`);
  const accepted = accept(ask, found);
  const call = askReplacement(attempt, facts, "made");
  ask.rule(
    ["27C", "16C"],
    `${name}'s ${nameCall(call)} is withdrawn, and ${partner} may not use anything it showed.`,
  );
  const comparable = askReplacementComparable(attempt, facts, call);
  if (comparable) ask.rule("26A", "The two calls are comparable, so there is no lead restriction.");
  return { ...accepted, restrictsLead: !comparable, review: gainedUnfairly(found.offender) };
}

function barred({ offender, bid }: Case, call: AuctionCall): AuctionRuling {
  const { name, partner } = namesAround(offender);
  return {
    offender,
    summary: `${name}'s ${showCall(bid)} is replaced by ${nameCall(call)}, and ${partner} is barred.`,
    partnerPasses: "throughout",
    restrictsLead: true,
    replacement: call,
    review: gainedUnfairly(offender),
  };
}

function barPartner(ask: Inquiry, offender: Seat, laws: string[], reason: string): void {
  const { partner } = namesAround(offender);
  ask.rule(laws, `${reason} ${partner} must pass for the rest of the auction.`);
}

/** Law 27B1. Null if the replacement neither makes the bid good nor is comparable. */
function withoutPenalty(ask: Inquiry, facts: Case, call: AuctionCall): AuctionRuling | null {
  const { offender, bid } = facts;
  const { name, partner } = namesAround(offender);
  const free = `${partner} may bid freely, and there is no lead restriction.`;
  if (askMakesGood(ask, facts, call)) {
    ask.rule("27B1a", `${showCall(call)} makes the bid good. ${free}`);
  } else if (askReplacementComparable(ask, facts, call)) {
    ask.rule(["27B1b", "23A", "26A"], `${name}'s ${nameCall(call)} is a comparable call. ${free}`);
  } else {
    return null;
  }
  return {
    offender,
    summary: `${name}'s ${showCall(bid)} is replaced by ${nameCall(call)}, with no penalty.`,
    review: helpedByInfraction(offender, "27D", "the insufficient bid"),
  };
}

/** Law 27B4. Returns whether the next player accepts the second insufficient bid. */
function offerSecondBid(ask: Inquiry, { offender }: Case, call: AuctionCall): boolean {
  const { name, left, partner } = namesAround(offender);
  const accepted = ask.yesNo("accepted", {
    question: `${showCall(call)} is insufficient too. Does ${left} accept it?`,
    role: "choice",
    laws: ["27B4"],
    script: [
      `${left}, you may accept ${showCall(call)} and call over it.`,
      `If you don't, ${name} must make a legal call, and ${partner} must pass for the rest of the auction whatever it is.`,
    ],
  });
  if (accepted)
    ask.rule(
      ["27B4", "27A1"],
      `${left} accepts ${showCall(call)}, and the auction continues from it.`,
    );
  else
    barPartner(
      ask,
      offender,
      ["27B4", "27B3"],
      `${showCall(call)} is canceled as well, and ${name} calls again.`,
    );
  return accepted;
}

/** The first bid stays withdrawn, so Law 26 applies unless the accepted one is comparable. */
function afterSecondBid(ask: Inquiry, facts: Case, call: AuctionCall): AuctionRuling {
  const { offender, bid } = facts;
  const summary = `${namesAround(offender).name}'s ${showCall(bid)} is replaced by ${showCall(call)}, which is accepted.`;
  const judged = ask.interactive || ask.has("comparable");
  const restrictsLead = judged && !askReplacementComparable(ask, facts, call);
  return { offender, summary, restrictsLead, review: gainedUnfairly(offender) };
}

/** Law 27B: the offender tries calls until one stands. A canceled try bars partner for good. */
function replace(ask: Inquiry, facts: Case): AuctionRuling {
  const { offender, before, firstReplacement, premature } = facts;
  const { name } = namesAround(offender);

  for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
    const attempt = ask.within(`replacements.${firstReplacement + tries}`);
    const isBarred = tries > 0;
    const call = askReplacement(attempt, facts, isBarred ? "barred" : premature ? "made" : "free");
    const fault = faultOf(before, call);
    const its = `${name}'s ${nameCall(call)}`;

    if (fault === "insufficient") {
      if (!offerSecondBid(attempt, facts, call)) continue;
      return isBarred ? barred(facts, call) : afterSecondBid(attempt, facts, call);
    }
    if (fault === "inadmissible") {
      barPartner(
        ask,
        offender,
        ["27B3", "36B"],
        `${its} is not allowed here, so it is canceled and ${name} calls again.`,
      );
      continue;
    }
    const free = isBarred ? null : withoutPenalty(attempt, facts, call);
    if (free) return free;

    const doubles = !isBid(call) && call !== "P";
    if (doubles && !(isBarred && askReplacementComparable(attempt, facts, call))) {
      barPartner(
        ask,
        offender,
        ["27B3"],
        `${its} is not comparable, so it is canceled and ${name} calls again.`,
      );
      continue;
    }
    if (isBarred) barPartner(ask, offender, ["27B3"], `${its} stands.`);
    else barPartner(ask, offender, ["27B2"], `${its} stands, but it is not comparable.`);
    return barred(facts, call);
  }
  const last = `replacements.${firstReplacement + MAX_ATTEMPTS - 1}.call`;
  return ask.reject(
    `After ${MAX_ATTEMPTS} tries, ${name} must make a sufficient bid or pass.`,
    last,
  );
}

/** `acceptedFact` is where the next player's choice is kept. */
export function rectify(
  ask: Inquiry,
  found: InsufficientBid,
  {
    premature = false,
    acceptedFact = "accepted",
  }: { premature?: boolean; acceptedFact?: string } = {},
): AuctionRuling {
  const { offender, bid, before } = found;
  const { name, left } = namesAround(offender);
  const meaning = askMeaning(ask, offender, bid);
  const accepted = ask.yesNo(acceptedFact, {
    question: `Does ${left} accept ${showCall(bid)}?`,
    role: "choice",
    laws: ["27A1"],
    script: acceptanceScript(offender, bid, premature),
    help: premature
      ? `If ${left} has already called over the replacement, the first bid was not accepted.`
      : [],
    figure: {
      kind: "auction",
      dealer: before.dealer,
      calls: [...before.calls, bid],
      marked: before.calls.length,
    },
    yes: `${left} accepts it`,
    no: `${left} does not accept it`,
  });
  if (accepted) return premature ? acceptOverReplacement(ask, found) : accept(ask, found);
  if (premature)
    ask.rule("27C", `${name} has already chosen a replacement, and is held to it if it is legal.`);
  return replace(ask, { ...found, meaning, premature });
}
