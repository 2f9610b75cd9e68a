/** The questions that lessons and practice share. */
import { type Suit, SUIT_NAMES, SUITS } from "@/lib/bridge/card";
import { countTricks } from "@/lib/bridge/result";
import { type Seat, SEAT_NAMES } from "@/lib/bridge/seat";
import { listSuits, namesAround } from "@/lib/laws/parts/names";
import type { Quiz } from "./exercise";

export const IS_ESTABLISHED: Quiz = {
  key: "established",
  question: "Is the revoke established?",
  options: [
    { value: "yes", label: "Yes" },
    { value: "no", label: "No" },
  ],
  answer: ({ laws }) => (laws.some((law) => law.startsWith("63A")) ? "yes" : "no"),
};

export const FATE_OF_CARD: Quiz = {
  key: "card",
  question: "What happens to the wrong card?",
  options: [
    { value: "stays", label: "It stays as played" },
    { value: "back", label: "It is replaced, with no penalty" },
    { value: "penalty", label: "It is replaced, and becomes a major penalty card" },
  ],
  answer: ({ corrected, penaltyCard }) => (penaltyCard ? "penalty" : corrected ? "back" : "stays"),
};

export const TRICKS_MOVED: Quiz = {
  key: "transfer",
  question: "How many tricks move automatically?",
  options: ["None", "One", "Two"].map((label, tricks) => ({ value: String(tricks), label })),
  answer: ({ transfer }) => String(transfer),
};

/** Offers every total from `lowest` to `highest` that a board allows. */
export function finalTricks(declarer: Seat, lowest: number, highest: number): Quiz {
  const totals = Array.from({ length: 14 }, (_, tricks) => tricks).slice(
    Math.max(0, lowest),
    highest + 1,
  );
  return {
    key: "tricks",
    question: `How many tricks does ${SEAT_NAMES[declarer]} get in the end?`,
    options: totals.map((tricks) => ({ value: String(tricks), label: countTricks(tricks) })),
    answer: ({ tricks }) => String(tricks),
  };
}

export function partnerBids(offender: Seat): Quiz {
  return {
    key: "partner",
    question: `May ${namesAround(offender).partner} bid?`,
    options: [
      { value: "free", label: "Yes, freely" },
      { value: "once", label: "Not at the next turn, but after that" },
      { value: "barred", label: "Not for the rest of the auction" },
    ],
    answer: ({ partnerMustPass, partnerPassesOnce }) =>
      partnerMustPass ? "barred" : partnerPassesOnce ? "once" : "free",
  };
}

/** `withdrawn` is the suit first named, and `shown` the one the offender ends up bidding. */
export function leadRestriction(offender: Seat, withdrawn: Suit, shown: Suit): Quiz {
  const { partner } = namesAround(offender);
  const others = SUITS.filter((suit) => suit !== shown);
  return {
    key: "lead",
    question: `What may declarer do when ${partner} is first on lead?`,
    options: [
      { value: "none", label: "Nothing" },
      { value: "demand", label: `Require or forbid ${SUIT_NAMES[withdrawn]}` },
      { value: others.join(""), label: `Forbid one of ${listSuits(others)}` },
      { value: SUITS.join(""), label: "Forbid any one suit" },
    ],
    answer: ({ forbiddableSuits }) =>
      (Array.isArray(forbiddableSuits) && forbiddableSuits.join("")) || "none",
  };
}

export const KIND_OF_PENALTY_CARD: Quiz = {
  key: "penalty",
  question: "What is the card now?",
  options: [
    { value: "none", label: "Not a penalty card" },
    { value: "minor", label: "A minor penalty card" },
    { value: "major", label: "A major penalty card" },
  ],
  answer: ({ penalty }) => (typeof penalty === "string" ? penalty : "none"),
};
