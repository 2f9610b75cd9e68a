/** The question that comes back after the play: did the irregularity cost the other side? */
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import { askAdjustedScore } from "./adjusted-score";
import { namesAround } from "./names";

export interface Review {
  laws: string[];
  question: string;
  help: string[];
  /** Why the score is adjusted, if the answer is yes. */
  finding: string;
}

const CAN_WAIT = "If you have yet to play this board, leave this until you have.";

/** Laws 23C and 27D: the replacement was free, but the first call may still have helped. */
export function helpedByInfraction(offender: Seat, law: "23C" | "27D", what: string): Review {
  const { side, opponents } = namesAround(offender);
  return {
    laws: [law],
    question: `Did ${what} help ${side} to a better result?`,
    help: [
      `Say yes only if the board could well have ended differently without it, and ${opponents} lost by that.`,
      "For example, it let them stop in a contract that their methods could not otherwise reach.",
    ],
    finding: `The result could well have been different without ${what}, and ${opponents} were damaged.`,
  };
}

/** Laws 72C and 16C: the offenders paid the price, and may still have come out ahead. */
export function gainedUnfairly(offender: Seat): Review {
  const { name, partner, side, opponents } = namesAround(offender);
  return {
    laws: ["72C", "16C"],
    question: `Did ${side} gain unfairly from the mistake?`,
    help: [
      `Say yes if ${opponents} were damaged, and either ${name} could have known at the time that the mistake might work out well, or ${partner} made use of what it gave away.`,
      "You need not think that it was deliberate. But a good result from a lucky guess stands (Law 10C4).",
    ],
    finding: `${side} gained from the irregularity in a way that the Laws do not let them keep.`,
  };
}

/** Law 16C: something withdrawn was seen, and only the innocent side may use it. */
export function usedWithdrawnCall(offender: Seat): Review {
  const { partner, opponents } = namesAround(offender);
  return {
    laws: ["16C"],
    question: `Did ${partner} use the withdrawn call, at a cost to ${opponents}?`,
    help: [
      `Say yes if ${partner} chose a call or play that the withdrawn call suggested, when another was reasonable, and gained by it.`,
    ],
    finding: `${partner} made use of the withdrawn call, and ${opponents} were damaged.`,
  };
}

/** Waits for the play to end. Returns the adjusted score in words, or null if none is due. */
export function reviewDamage(
  ask: Inquiry,
  { laws, question, help, finding }: Review,
): string | null {
  const damaged = ask.yesNo("damaged", {
    question,
    role: "judgment",
    laws,
    help: [...help, CAN_WAIT],
    after: "play",
    yes: "Yes, adjust the score",
    no: "No, the result stands",
  });
  if (!damaged) {
    ask.rule([], "No damage was done, so the table result stands.");
    return null;
  }
  ask.rule(laws, finding);
  // A file may say that there was damage and leave the score to be worked out later.
  if (!ask.interactive && !ask.has("adjustment")) {
    ask.rule("12C1", "The director assigns the result that was likely with no irregularity.");
    return "An adjusted score is due.";
  }
  return askAdjustedScore(ask).summary;
}
