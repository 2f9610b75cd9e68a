import type { Exercise, ShownTrick } from "../exercise";
import { FATE_OF_CARD, finalTricks, IS_ESTABLISHED, TRICKS_MOVED } from "../quizzes";

const THREE_NOTRUMP = {
  kind: "revoke",
  board: 1,
  contract: "3NT",
  declarer: "W",
  noticed: "in-time",
};
const FOUR_SPADES = { ...THREE_NOTRUMP, contract: "4S", declarer: "S" };

const FIRST_TRICK: ShownTrick = {
  label: "Trick 1",
  leader: "N",
  cards: ["H4", "HA", "D4", "H2"],
  marked: "S",
};
const FIRST_STORY =
  "West plays 3NT, and North leads the ♥4. South holds a heart, but plays the ♦4. East, the dummy, wins the trick and leads the ♠A.";

export const REVOKE_EXERCISES: Exercise[] = [
  {
    title: "South finds a heart",
    story: [FIRST_STORY, "Before playing to the ♠A, South finds the heart and says so."],
    scene: {
      kind: "tricks",
      declarer: "W",
      tricks: [FIRST_TRICK, { label: "Trick 2", leader: "E", cards: ["SA"] }],
    },
    facts: {
      ...THREE_NOTRUMP,
      revokes: [{ offender: "S", trick: 1, since: "nothing", playedAfter: true }],
    },
    quizzes: [IS_ESTABLISHED, FATE_OF_CARD, TRICKS_MOVED],
  },
  {
    title: "One card later",
    story: [
      FIRST_STORY,
      "South plays the ♠3, and only then finds the heart. By the end West has nine tricks and the defenders four. The revoke made no difference to the play.",
    ],
    scene: {
      kind: "tricks",
      declarer: "W",
      tricks: [FIRST_TRICK, { label: "Trick 2", leader: "E", cards: ["SA", "S3"] }],
    },
    facts: {
      ...THREE_NOTRUMP,
      tricks: 9,
      tricksWithoutRevoke: 9,
      revokes: [{ offender: "S", trick: 1, since: "played", wonBy: "E", laterTricks: 4 }],
    },
    quizzes: [IS_ESTABLISHED, FATE_OF_CARD, TRICKS_MOVED],
  },
  {
    title: "A ruff that should not have been",
    story: [
      "South plays 4♠. At trick 6 West trumps the ♦K while still holding a diamond, and leads to the next trick.",
      "The defenders win one more trick later, with the ace of trumps, and South ends with nine. Without the revoke South would have made ten.",
    ],
    scene: {
      kind: "tricks",
      declarer: "S",
      tricks: [{ label: "Trick 6", leader: "S", cards: ["DK", "S5", "D3", "D8"], marked: "W" }],
    },
    facts: {
      ...FOUR_SPADES,
      tricks: 9,
      tricksWithoutRevoke: 10,
      revokes: [{ offender: "W", trick: 6, since: "played", wonBy: "W", laterTricks: 1 }],
    },
    quizzes: [TRICKS_MOVED, finalTricks("S", 9, 12)],
  },
  {
    title: "Declarer revokes, and dummy wins",
    story: [
      "South plays 4♠. At trick 4 South throws a club on a heart while still holding one. Dummy's ♥A wins, and dummy leads to the next trick.",
      "South takes seven of the last nine tricks, for ten in all. The discard gained nothing.",
    ],
    scene: {
      kind: "tricks",
      declarer: "S",
      tricks: [{ label: "Trick 4", leader: "W", cards: ["HQ", "HA", "H5", "C2"], marked: "S" }],
    },
    facts: {
      ...FOUR_SPADES,
      tricks: 10,
      tricksWithoutRevoke: 10,
      revokes: [{ offender: "S", trick: 4, since: "played", wonBy: "N", laterTricks: 7 }],
    },
    quizzes: [TRICKS_MOVED, finalTricks("S", 8, 10)],
  },
  {
    title: "Dummy's stranded clubs",
    story: [
      "West plays 3NT, with long clubs in dummy and no other way to reach them. At trick 5 South discards on the ♣K while still holding a club. That leaves South a stopper, and dummy's clubs are never cashed.",
      "The defenders win five more tricks, and West ends with seven. Had South followed suit, West would have made ten.",
    ],
    scene: {
      kind: "tricks",
      declarer: "W",
      tricks: [{ label: "Trick 5", leader: "W", cards: ["C6", "C9", "CK", "H3"], marked: "S" }],
    },
    facts: {
      ...THREE_NOTRUMP,
      tricks: 7,
      tricksWithoutRevoke: 10,
      revokes: [{ offender: "S", trick: 5, since: "played", wonBy: "E", laterTricks: 5 }],
    },
    quizzes: [TRICKS_MOVED, finalTricks("W", 7, 11)],
  },
  {
    title: "Dummy's hidden diamond",
    story: [
      "South plays 4♠. At trick 8 dummy trumps a diamond, and leads to the next trick. Later a small diamond turns up among dummy's hearts.",
      "South ends with ten tricks. Had dummy followed suit, it would have been nine.",
    ],
    scene: {
      kind: "tricks",
      declarer: "S",
      tricks: [{ label: "Trick 8", leader: "W", cards: ["DQ", "S4", "D7", "D9"], marked: "N" }],
    },
    facts: {
      ...FOUR_SPADES,
      tricks: 10,
      tricksWithoutRevoke: 9,
      revokes: [{ offender: "N", trick: 8, since: "played" }],
    },
    quizzes: [TRICKS_MOVED, finalTricks("S", 7, 10)],
  },
];
