/** Law 27: a bid that does not beat the one before it. */
import {
  type Auction,
  auctionBefore,
  faultOf,
  faultyCalls,
  isBid,
  lastBid,
  showCall,
} from "@/lib/bridge/auction";
import { SEAT_NAMES, seatAfter } from "@/lib/bridge/seat";
import { ruleOutOfTurn } from "./call-out-of-turn/rule";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Figure, Outcome } from "./engine/step";
import { cancelDouble } from "./inadmissible-double";
import {
  accept,
  acceptOverReplacement,
  type InsufficientBid,
  rectify,
} from "./insufficient-bid/rectify";
import { askAuction, askCall, nameCall } from "./parts/auction";
import { namesAround } from "./parts/names";
import { askUnintended, letNextPlayerChange, sayTooLate } from "./parts/unintended-call";
import { type AuctionRuling, followUp } from "./parts/withdrawn-call";

/** The latest one: any earlier insufficient bid was accepted by the call after it. */
function findBid(ask: Inquiry, auction: Auction): InsufficientBid {
  const found = faultyCalls(auction).at(-1);
  const before = auctionBefore(auction, found?.index ?? 0);
  const over = lastBid(before);
  if (!found || !isBid(found.call) || !over) {
    return ask.reject(
      "No bid in this auction is insufficient. Enter the bid as it was first made.",
      "auction",
    );
  }
  return { offender: found.seat, bid: found.call, over, before, firstReplacement: 0 };
}

/** Law 27A2. Null if the bid was made in turn. */
function askOutOfTurn(ask: Inquiry, found: InsufficientBid, figure: Figure): AuctionRuling | null {
  const options = [0, 1, 2, 3].map((steps) => {
    const value = seatAfter(found.offender, steps);
    return { value, label: `${SEAT_NAMES[value]}, ${steps === 0 ? "in turn" : "out of turn"}` };
  });
  const offender = ask.choice("bidder", {
    question: `Who bid ${showCall(found.bid)}?`,
    figure,
    options,
    ordinary: found.offender,
  });
  if (offender === found.offender) return null;
  ask.rule("27A2", "An insufficient bid made out of turn is ruled on as a bid out of turn.");
  return ruleOutOfTurn(ask, { auction: found.before, offender, call: found.bid });
}

/** Law 25A: the intended call takes the slip's place, and is itself subject to the Laws. */
function correctSlip(ask: Inquiry, found: InsufficientBid, nextHasCalled: boolean): AuctionRuling {
  const { offender, bid, before } = found;
  const { name } = namesAround(offender);
  const question = `Which call did ${name} mean to make?`;
  const call = askCall(ask, "replacements.0.call", { question, auction: before, seat: offender });
  if (call === bid) {
    ask.reject(
      `If ${name} meant to bid ${showCall(bid)}, it was not a slip.`,
      "replacements.0.call",
    );
  }
  const summary = `${name}'s ${showCall(bid)} was a slip, and is changed to ${nameCall(call)}.`;
  ask.rule("25A1", `${summary} The slip itself carries no penalty and no lead restriction.`);
  if (nextHasCalled) letNextPlayerChange(ask, offender);

  const fault = faultOf(before, call);
  if (fault === "inadmissible") return cancelDouble(ask, offender);
  if (fault !== "insufficient" || !isBid(call)) return { offender, summary };
  ask.rule("27A", `${showCall(call)} is insufficient too, so it is ruled on in its turn.`);
  const intended = { ...found, bid: call, firstReplacement: 1 };
  return rectify(ask, intended, { acceptedFact: "replacements.0.accepted" });
}

function ruleInTurn(
  ask: Inquiry,
  found: InsufficientBid,
  callsSince: number,
  figure: Figure,
): AuctionRuling {
  const { offender, bid } = found;
  const { name } = namesAround(offender);
  ask.rule(
    "18D",
    `${name}'s ${showCall(bid)} is insufficient: it does not beat ${showCall(found.over)}.`,
  );
  const question = `Was ${name}'s ${showCall(bid)} a slip of the fingers?`;

  if (callsSince >= 2) {
    if (ask.interactive || ask.peek("unintended") === true) sayTooLate(ask, offender);
  } else if (askUnintended(ask, offender, { question, figure })) {
    return correctSlip(ask, found, callsSince === 1);
  }

  const premature =
    (callsSince === 0 || ask.has("premature")) &&
    ask.yesNo("premature", {
      question: `Has ${name} already changed it to another call?`,
      laws: ["27C"],
    });
  if (callsSince === 0) return rectify(ask, found, { premature });
  return premature ? acceptOverReplacement(ask, found) : accept(ask, found);
}

function run(ask: Inquiry): Outcome {
  const auction = askAuction(ask, {
    question: "Tap in the auction",
    help: "Include the insufficient bid (shaded bids can be tapped) and any calls over it. If it has been changed, stop at the bid as first made.",
  });
  const found = findBid(ask, auction);
  const marked = found.before.calls.length;
  const figure: Figure = { kind: "auction", ...auction, marked };
  const callsSince = auction.calls.length - marked - 1;

  const outOfTurn = callsSince === 0 ? askOutOfTurn(ask, found, figure) : null;
  if (outOfTurn) return { ...followUp(ask, outOfTurn), handedTo: "call-out-of-turn" };
  return { ...followUp(ask, ruleInTurn(ask, found, callsSince, figure)), figures: [figure] };
}

export const insufficientBid: Procedure = {
  kind: "insufficient-bid",
  title: "Insufficient bid",
  says: [
    "That bid isn't high enough",
    "She bid one heart over one spade",
    "He underbid",
    "Can I make it good?",
  ],
  laws: "27",
  run,
};
