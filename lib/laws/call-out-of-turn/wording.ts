/** Laws 30, 31 and 32 run side by side. These are their paragraphs, and the words that differ. */
import { type Seat, SEAT_NAMES } from "@/lib/bridge/seat";
import { namesAround } from "../parts/names";

export type AuctionCallType = "pass" | "bid" | "double";

/** Whose turn it really was, as seen from the offender's seat. */
export type Turn = "right" | "partner" | "left";

interface Paragraphs {
  comparable: string[];
  other: string[];
}

const AFTER_PASS = { comparable: ["30B1b"], other: ["30B1b"] };

export const LAWS: Record<
  AuctionCallType,
  { partnerCalls: string; right: Paragraphs; other: Paragraphs }
> = {
  pass: { partnerCalls: "30B1a", right: AFTER_PASS, other: AFTER_PASS },
  bid: {
    partnerCalls: "31B1",
    right: { comparable: ["31A2a"], other: ["31A2b"] },
    other: { comparable: ["31B2", "31A2a"], other: ["31B2", "31A2b"] },
  },
  double: {
    partnerCalls: "32B1",
    right: { comparable: ["32A2a"], other: ["32A2b"] },
    other: { comparable: ["32B2", "32A2a"], other: ["32B2", "32A2b"] },
  },
};

export const COMPARABLE_EXAMPLES: Record<AuctionCallType, string> = {
  pass: "After an opening pass, another pass, a simple raise or a limited 1NT is comparable, since each denies an opening hand. An unlimited new suit is not.",
  bid: "A two-level overcall is comparable to an opening in the same suit, and a one-level overcall is doubtful. A 15-18 notrump overcall is comparable to a 15-17 opening. Go by what a bid shows, not the suit it names.",
  double:
    "Another double with the same message is comparable. A bid of one suit is usually not comparable to a takeout double, which showed the others too.",
};

export function acceptanceScript(
  offender: Seat,
  due: Seat,
  type: AuctionCallType,
  turn: Turn,
): string[] {
  const { name, left, partner, right } = namesAround(offender);
  const anyCall = `${name} may make any legal call. If it is comparable to the canceled one, the auction carries on as normal. If not, ${partner} must pass once, and may face a lead restriction.`;
  const atRightHandTurn =
    type === "pass"
      ? [`${name} must then pass at the next turn.`]
      : [
          `If ${right} then passes, ${name} must repeat the call.`,
          `If ${right} does anything else, ${anyCall}`,
        ];
  return [
    `${left}, you may accept the call. If you do, you call next and there is no penalty.`,
    `If you don't, it is canceled and the auction goes back to ${SEAT_NAMES[due]}.`,
    ...(turn === "right"
      ? atRightHandTurn
      : [`${partner} may then call freely, but must ignore the canceled call.`, anyCall]),
    "You may not consult your partner.",
  ];
}
