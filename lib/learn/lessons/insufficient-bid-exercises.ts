import type { Exercise, Scene } from "../exercise";
import { leadRestriction, partnerBids } from "../quizzes";

const REFUSED = {
  kind: "insufficient-bid",
  dealer: "N",
  unintended: false,
  premature: false,
  accepted: false,
  offenderDefends: true,
  damaged: false,
};

function auction(calls: string[], marked: number = calls.length - 1): Scene {
  return { kind: "auction", dealer: "N", calls, marked };
}

export const INSUFFICIENT_BID_EXERCISES: Exercise[] = [
  {
    title: "Making it good",
    story: [
      "East does not see North's 1♠, and opens 1♥. South does not accept it, and East bids a natural 2♥.",
      "North ends up as declarer.",
    ],
    scene: auction(["1S", "1H"]),
    facts: { ...REFUSED, auction: ["1S", "1H"], replacements: [{ call: "2H", makesGood: true }] },
    quizzes: [partnerBids("E"), leadRestriction("E", "H", "H")],
  },
  {
    title: "A different suit",
    story: [
      "Again East opens 1♥ over 1♠, and South does not accept it. This time East bids a natural 2♦, and makes no other bid.",
      "North ends up as declarer.",
    ],
    scene: auction(["1S", "1H"]),
    facts: {
      ...REFUSED,
      auction: ["1S", "1H"],
      replacements: [{ call: "2D", makesGood: false, comparable: false }],
      suitsSpecified: ["D"],
    },
    quizzes: [partnerBids("E"), leadRestriction("E", "H", "D")],
  },
  {
    title: "Nobody noticed",
    story: [
      "East bids 1♣ over 1♠, and South passes. Only now does North point it out.",
      "North ends up as declarer.",
    ],
    scene: auction(["1S", "1C", "P"], 1),
    facts: { ...REFUSED, auction: ["1S", "1C", "P"] },
    quizzes: [partnerBids("E"), leadRestriction("E", "C", "C")],
  },
  {
    title: "A transfer",
    story: [
      "South misses East's overcall and bids 2♦, a transfer to hearts. West does not accept it. Over an overcall this pair's bids are natural, so South bids 2♥.",
      "East ends up as declarer.",
    ],
    scene: auction(["1NT", "2D", "2D"]),
    facts: {
      ...REFUSED,
      auction: ["1NT", "2D", "2D"],
      meaning: "transfer",
      replacements: [{ call: "2H", makesGood: true }],
    },
    quizzes: [partnerBids("S"), leadRestriction("S", "D", "H")],
  },
  {
    title: "A double instead",
    story: [
      "East opens 1♥ over 1♠, and South does not accept it. East tries a takeout double. When the director has dealt with that, East bids 2♥.",
      "North ends up as declarer.",
    ],
    scene: auction(["1S", "1H"]),
    facts: {
      ...REFUSED,
      auction: ["1S", "1H"],
      replacements: [{ call: "X", comparable: false }, { call: "2H" }],
      suitsSpecified: ["H"],
    },
    quizzes: [partnerBids("E"), leadRestriction("E", "H", "H")],
  },
];
