/** Endless practice for directors. A problem is made from its number, so it can be linked to. */
import type { Exercise } from "./exercise";
import { bidOutOfTurnProblem, insufficientBidProblem } from "./practice/auction";
import { type Dice, diceFor } from "./practice/dice";
import { penaltyCardProblem } from "./practice/penalty-card";
import { revokeProblem } from "./practice/revoke";

export const LAST_PROBLEM = 999_999;

export interface Topic {
  slug: string;
  title: string;
  make: (dice: Dice) => Exercise;
}

const MIX = [
  revokeProblem,
  revokeProblem,
  revokeProblem,
  insufficientBidProblem,
  insufficientBidProblem,
  bidOutOfTurnProblem,
  penaltyCardProblem,
];

const MIXED: Topic = {
  slug: "mixed",
  title: "A bit of everything",
  make: (dice) => dice.pick(MIX)(dice),
};

export const TOPICS: readonly Topic[] = [
  MIXED,
  { slug: "revoke", title: "Revokes", make: revokeProblem },
  { slug: "insufficient-bid", title: "Insufficient bids", make: insufficientBidProblem },
  { slug: "call-out-of-turn", title: "Bids out of turn", make: bidOutOfTurnProblem },
  { slug: "penalty-card", title: "Penalty cards", make: penaltyCardProblem },
];

export function topicFor(slug: unknown): Topic {
  return TOPICS.find((topic) => topic.slug === slug) ?? MIXED;
}

export function practiceProblem(topic: Topic, number: number): Exercise {
  return topic.make(diceFor(number));
}
