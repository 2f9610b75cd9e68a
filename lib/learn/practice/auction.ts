/** Insufficient bids and bids out of turn, in random seats and suits. */
import { type Bid, showCall } from "@/lib/bridge/auction";
import { type Suit, SUIT_NAMES, SUITS } from "@/lib/bridge/card";
import { type Seat, seatAfter, SEATS } from "@/lib/bridge/seat";
import type { Facts } from "@/lib/laws/engine/facts";
import { namesAround } from "@/lib/laws/parts/names";
import type { Exercise } from "../exercise";
import { leadRestriction, partnerBids } from "../quizzes";
import type { Dice } from "./dice";

/** What happens next: in words, as facts, and the suit the offender ends up showing. */
type Sequel = [story: string, facts: Facts, shown?: Suit];

const NOT_COMPARABLE = { makesGood: false, comparable: false };

/** An opening suit, a lower one for the offender, and a third for a change of mind. */
function pickSuits(dice: Dice): { opened: Suit; suit: Suit; third: Suit } {
  const opened = dice.pick(SUITS.slice(0, 3));
  const suit = dice.pick(SUITS.slice(SUITS.indexOf(opened) + 1));
  return {
    opened,
    suit,
    third: dice.pick(SUITS.filter((each) => each !== opened && each !== suit)),
  };
}

function problem(
  title: string,
  offender: Seat,
  suit: Suit,
  [story, facts, shown]: Sequel,
): Omit<Exercise, "scene"> {
  const { name, opponents } = namesAround(offender);
  return {
    title,
    story: [story, `${name} makes no later bid, and ${opponents} win the contract.`],
    facts: {
      offenderDefends: true,
      suitsSpecified: shown ? [shown] : [],
      damaged: false,
      ...facts,
    },
    quizzes: [partnerBids(offender), leadRestriction(offender, suit, shown ?? suit)],
  };
}

export function insufficientBidProblem(dice: Dice): Exercise {
  const dealer = dice.pick(SEATS);
  const { opened, suit, third } = pickSuits(dice);
  const level = dice.pick([1, 1, 2] as const);
  const bid: Bid = `${level}${suit}`;
  const [good, jump, other] = [
    `${level + 1}${suit}`,
    `${level + 3}${suit}`,
    `${level + 1}${third}`,
  ] as [Bid, Bid, Bid];
  const passes = Array.from({ length: dice.between(0, 2) }, () => "P");
  const auction = [...passes, `${level}${opened}`, bid];
  const offender = seatAfter(dealer, auction.length - 1);
  const { name, left } = namesAround(offender);
  const meant = `${name} overlooks the opening bid, and bids a natural ${showCall(bid)}.`;
  const refused = `${meant} ${left} does not accept it.`;

  const [story, facts, shown] = dice.pick<Sequel>([
    [`${meant} ${left} accepts it.`, { accepted: true }, suit],
    [
      `${refused} ${name} bids a natural ${showCall(good)}.`,
      { replacements: [{ call: good, makesGood: true }] },
      suit,
    ],
    [
      `${refused} ${name} bids ${showCall(other)}, showing only ${SUIT_NAMES[third]}.`,
      { replacements: [{ call: other, ...NOT_COMPARABLE }] },
      third,
    ],
    [
      `${refused} ${name} passes, which says nothing about ${SUIT_NAMES[suit]}.`,
      { replacements: [{ call: "P", ...NOT_COMPARABLE }] },
    ],
    [
      `${refused} ${name} jumps to ${showCall(jump)}. You judge that it shows nothing that ${showCall(bid)} did not, only more exactly.`,
      { replacements: [{ call: jump, makesGood: false, comparable: true }] },
      suit,
    ],
    [
      `${refused} ${name} tries a takeout double, and after your ruling on that bids ${showCall(good)}.`,
      { replacements: [{ call: "X", ...NOT_COMPARABLE }, { call: good }] },
      suit,
    ],
    [
      `${name} reaches for ${showCall(good)}, but ${showCall(bid)} comes out of the box. Nobody has called since, and ${name} changes it.`,
      { unintended: true, replacements: [{ call: good }] },
      suit,
    ],
    [
      `${meant} Before you arrive, ${name} changes it to ${showCall(other)}, showing only ${SUIT_NAMES[third]}. ${left} chooses to accept the first bid.`,
      { premature: true, accepted: true, replacements: [{ call: other, ...NOT_COMPARABLE }] },
      suit,
    ],
  ]);
  const usual = {
    kind: "insufficient-bid",
    dealer,
    auction,
    unintended: false,
    premature: false,
    accepted: false,
  };
  return {
    ...problem("An insufficient bid", offender, suit, [story, { ...usual, ...facts }, shown]),
    scene: { kind: "auction", dealer, calls: auction, marked: auction.length - 1 },
  };
}

export function bidOutOfTurnProblem(dice: Dice): Exercise {
  const dealer = dice.pick(SEATS);
  const { opened, suit, third } = pickSuits(dice);
  const offender = seatAfter(dealer);
  const { name, left, right } = namesAround(offender);
  const [bid, overcall, other]: [Bid, Bid, Bid] = [`1${suit}`, `2${suit}`, `2${third}`];
  const early = `${right} is the dealer, but ${name} opens ${showCall(bid)}.`;
  const opens = `${early} ${left} does not accept it, and ${right} opens ${showCall(`1${opened}`)}.`;
  const thenCalls = (call: string, comparable: boolean): Facts => ({
    rightPasses: false,
    replacement: { call, comparable },
  });

  const [story, facts, shown] = dice.pick<Sequel>([
    [`${early} ${left} accepts it.`, { accepted: true }, suit],
    [
      `${early} ${left} does not accept it. ${right} passes, and ${name} bids ${showCall(bid)} again.`,
      { rightPasses: true },
      suit,
    ],
    [
      `${opens} ${name} overcalls ${showCall(overcall)}, which shows about an opening hand.`,
      thenCalls(overcall, true),
      suit,
    ],
    [
      `${opens} ${name} bids ${showCall(other)}, showing only ${SUIT_NAMES[third]}.`,
      thenCalls(other, false),
      third,
    ],
    [`${opens} ${name} passes.`, thenCalls("P", false)],
  ]);
  const usual = {
    kind: "call-out-of-turn",
    dealer,
    auction: [],
    offender,
    call: bid,
    accepted: false,
  };
  return {
    ...problem("A bid out of turn", offender, suit, [story, { ...usual, ...facts }, shown]),
    scene: { kind: "auction", dealer: offender, calls: [bid], marked: 0 },
  };
}
