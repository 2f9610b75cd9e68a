/** Laws 28-32: a call out of turn is accepted, or canceled with a price that depends on whose turn it was. */
import {
  type Auction,
  type AuctionCall,
  isAdmissible,
  isBid,
  isSufficient,
  lastBid,
  nextCaller,
} from "@/lib/bridge/auction";
import { partnerOf, type Seat, SEAT_NAMES, seatAfter } from "@/lib/bridge/seat";
import { ruleOnSecondCall } from "../change-of-call";
import type { Inquiry } from "../engine/inquiry";
import type { Option } from "../engine/step";
import { cancelDouble, unwindDouble } from "../inadmissible-double";
import { rectify } from "../insufficient-bid/rectify";
import { askCall, nameCall } from "../parts/auction";
import { gainedUnfairly, helpedByInfraction } from "../parts/damage";
import { namesAround } from "../parts/names";
import { askUnintended } from "../parts/unintended-call";
import { askComparable, type AuctionRuling } from "../parts/withdrawn-call";
import {
  acceptanceScript,
  type AuctionCallType,
  COMPARABLE_EXAMPLES,
  LAWS,
  type Turn,
} from "./wording";

export interface StrayCall {
  /** The calls made in turn before it. */
  auction: Auction;
  offender: Seat;
  call: AuctionCall;
}

type Since = "nothing" | "accepted" | "in-turn-called" | "barred";

function whoseTurn({ auction, offender }: StrayCall): Turn {
  const due = nextCaller(auction);
  if (due === partnerOf(offender)) return "partner";
  return due === seatAfter(offender) ? "left" : "right";
}

function askSince(ask: Inquiry, { auction, offender, call }: StrayCall, turn: Turn): Since {
  const { name, left, right } = namesAround(offender);
  const due = SEAT_NAMES[nextCaller(auction)];
  const options: (Option<Since> | false)[] = [
    { value: "nothing", label: "Nothing yet" },
    { value: "accepted", label: `${left} has called over ${name}'s ${nameCall(call)}` },
    turn !== "partner" && {
      value: "in-turn-called",
      label: `${due} has called in turn, taking no notice of it`,
    },
    turn === "right" && {
      value: "barred",
      label: `${right} had to pass anyway, under an earlier ruling`,
    },
  ];
  return ask.choice("since", {
    question: `It was ${due}'s turn. What has happened since?`,
    options: options.filter((option) => option !== false),
    ordinary: "nothing",
  });
}

/** Law 30C: a pass that carries a message, or passes one, is treated as a bid. */
function askType(ask: Inquiry, { auction, call }: StrayCall): AuctionCallType {
  if (call !== "P") return isBid(call) ? "bid" : "double";
  const artificial =
    lastBid(auction) !== null &&
    ask.yesNo("artificial", {
      question: "Was the pass artificial, or a pass of partner's artificial call?",
      role: "judgment",
      laws: ["30C"],
      help: "For example, a pass that shows one ace, or a pass of a transfer.",
      no: "No, an ordinary pass",
      ordinary: false,
    });
  if (artificial) ask.rule("30C", "This pass is treated as a bid out of turn.");
  return artificial ? "bid" : "pass";
}

function accept(ask: Inquiry, { offender, call }: StrayCall): AuctionRuling {
  const { name, left } = namesAround(offender);
  const summary = `${name}'s ${nameCall(call)} out of turn is accepted.`;
  ask.rule(
    "29A",
    `${summary} The auction continues from it with ${left}, and there is no penalty.`,
  );
  if (call === "P") {
    ask.rule(
      "17D3",
      "If it is one of three passes that would end the auction, those passes are canceled and the player who was skipped calls.",
    );
  }
  return { offender, summary };
}

/** The offender makes any legal call. If it is not comparable, partner passes once. */
function callAgain(ask: Inquiry, stray: StrayCall, type: AuctionCallType): AuctionRuling {
  const { auction, offender } = stray;
  const { name, partner } = namesAround(offender);
  const replacement = ask.within("replacement");
  const call = askCall(replacement, "call", {
    question: `When the turn comes, what does ${name} call?`,
    role: "choice",
    script: [
      `${name}, you may make any legal call. If you want to know which are comparable, ask me away from the table first.`,
    ],
    auction,
    seat: offender,
  });
  if (isBid(call) && !isSufficient(call, lastBid(auction))) {
    replacement.reject(
      `${nameCall(call)} is insufficient. If ${name} really bid it, rule on that first.`,
      "call",
    );
  }
  const question = `Is this ${nameCall(call)} comparable to the canceled ${nameCall(stray.call)}?`;
  const laws = LAWS[type][whoseTurn(stray) === "right" ? "right" : "other"];

  if (askComparable(replacement, question, [COMPARABLE_EXAMPLES[type]])) {
    const summary = `${name}'s ${nameCall(call)} is comparable, so there is no penalty.`;
    ask.rule(
      [...laws.comparable, "23B"],
      `${summary} ${partner} may bid freely, and there is no lead restriction.`,
    );
    return {
      offender,
      summary,
      review: helpedByInfraction(offender, "23C", "the call out of turn"),
    };
  }
  const summary = `${name}'s ${nameCall(call)} is not comparable, so ${partner} must pass once.`;
  ask.rule(
    [...laws.other, "16C"],
    `${summary} After that turn ${partner} may bid, but may not use anything the canceled call showed.`,
  );
  return {
    offender,
    summary,
    partnerPasses: "once",
    restrictsLead: true,
    replacement: call,
    review: gainedUnfairly(offender),
  };
}

/** Laws 30A, 31A and 32A. */
function atRightHandTurn(ask: Inquiry, stray: StrayCall, type: AuctionCallType): AuctionRuling {
  const { auction, offender, call } = stray;
  const { name, right } = namesAround(offender);
  if (type === "pass") {
    const summary = `${name} must pass at the next turn.`;
    ask.rule("30A", `${summary} After that ${name} may bid freely.`);
    return { offender, summary, review: gainedUnfairly(offender) };
  }
  const passes = ask.yesNo("rightPasses", {
    question: `What does ${right} do?`,
    role: "choice",
    yes: `${right} passes`,
    no: `${right} bids, doubles or redoubles`,
  });
  if (!passes) return callAgain(ask, stray, type);

  const law = type === "bid" ? "31A1" : "32A1";
  const over = lastBid(auction);
  if (isBid(call) && over && !isSufficient(call, over)) {
    ask.rule(
      law,
      `${name} must repeat ${nameCall(call)}, which is now an insufficient bid made in turn.`,
    );
    const before = { dealer: auction.dealer, calls: [...auction.calls, "P" as const] };
    return rectify(ask.within("repeated"), {
      offender,
      bid: call,
      over,
      before,
      firstReplacement: 0,
    });
  }
  const summary = `${name} must repeat the ${nameCall(call)}, and there is no penalty.`;
  ask.rule(law, summary);
  return { offender, summary };
}

/** Laws 30B2, 31C and 32C: calling twice running is a change of call. */
function calledTwice(ask: Inquiry, { offender, call }: StrayCall): AuctionRuling {
  const { name, left } = namesAround(offender);
  const law = isBid(call) ? "31C" : call === "P" ? "30B2" : "32C";
  ask.rule(law, `${name} had only just called, so this counts as a change of call.`);
  if (
    askUnintended(ask, offender, { question: `Was ${name}'s first call a slip of the fingers?` })
  ) {
    const summary = `${name}'s ${nameCall(call)} replaces the slip, with no penalty if it is legal.`;
    ask.rule("25A1", summary);
    return { offender, summary };
  }
  const question = `Has ${left} already called over the second call?`;
  return ruleOnSecondCall(ask, offender, ask.yesNo("calledOver", { question, ordinary: false }));
}

export function ruleOutOfTurn(ask: Inquiry, stray: StrayCall): AuctionRuling {
  const { auction, offender, call } = stray;
  const { name, left, partner } = namesAround(offender);
  const turn = whoseTurn(stray);
  if (turn === "left" && auction.calls.length > 0) return calledTwice(ask, stray);

  const since = askSince(ask, stray, turn);
  const its = `${name}'s ${nameCall(call)}`;
  if (since === "in-turn-called") {
    const summary = `${its} is treated as never made, with no penalty.`;
    ask.rule(
      ["28B", "16C2"],
      `${summary} There is no lead restriction, but ${partner} may not use anything it showed.`,
    );
    return { offender, summary };
  }
  if (!isAdmissible(auction, call, offender)) {
    return since === "accepted"
      ? unwindDouble(ask, offender)
      : cancelDouble(ask, offender, since !== "barred");
  }
  if (since === "barred") {
    const summary = `${its} counts as made in turn.`;
    ask.rule("28A", summary);
    return { offender, summary };
  }
  if (since === "accepted") return accept(ask, stray);

  const type = askType(ask, stray);
  const accepted = ask.yesNo("accepted", {
    question: `Does ${left} accept ${its}?`,
    role: "choice",
    laws: ["29A"],
    script: acceptanceScript(offender, nextCaller(auction), type, turn),
    yes: `${left} accepts it`,
    no: `${left} does not accept it`,
  });
  if (accepted) return accept(ask, stray);

  ask.rule(
    "29B",
    `${its} is canceled, and the auction goes back to ${SEAT_NAMES[nextCaller(auction)]}.`,
  );
  if (turn === "right") return atRightHandTurn(ask, stray, type);
  ask.rule(
    [LAWS[type].partnerCalls, "16C2"],
    `${partner} may make any legal call in turn, but may not use anything the canceled call showed.`,
  );
  return callAgain(ask, stray, type);
}
