/** Laws 90 and 91: a penalty taken from one side's total. The Laws set no amounts. */
import type { Adjustment } from "@/lib/bridge/adjustment";
import { type Side, SIDE_NAMES, SIDES } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";

type Penalty = Extract<Adjustment, { kind: "penalty" }>;

export function askSide(ask: Inquiry, fact: string, question: string): Side {
  const options = SIDES.map((value) => ({ value, label: SIDE_NAMES[value] }));
  return ask.choice(fact, { question, options });
}

export function describePenalty({ amount, unit }: Pick<Penalty, "amount" | "unit">): string {
  if (unit === "percent-of-top") return `${amount}% of a top`;
  return amount === 1 ? "1 point" : `${amount} points`;
}

function askAmount(ask: Inquiry): Pick<Penalty, "amount" | "unit"> {
  const size = ask.choice("size", {
    question: "How large is the penalty?",
    role: "judgment",
    help: "It comes off this side's total and changes nobody else's score.",
    options: [
      { value: "quarter", label: "A quarter of a top", detail: "The usual amount." },
      { value: "tenth", label: "A tenth of a top" },
      { value: "half", label: "Half a top" },
      { value: "top", label: "A full top" },
      {
        value: "points",
        label: "A number of points",
        detail: "In the points this game is ranked by.",
      },
    ],
  });
  if (size !== "points") {
    return { amount: { tenth: 10, quarter: 25, half: 50, top: 100 }[size], unit: "percent-of-top" };
  }
  const prompt = { question: "How many points?", role: "judgment", min: 1, max: 100 } as const;
  return { amount: ask.number("points", prompt), unit: "points" };
}

/** Asks the amount (facts under `penalty`), applies it, and returns the finding's sentence. */
export function askPenalty(ask: Inquiry, side: Side, law: string = "90A"): string {
  const amount = askAmount(ask.within("penalty"));
  const summary = `${SIDE_NAMES[side]} are penalized ${describePenalty(amount)}.`;
  ask.rule(law, summary);
  ask.adjust({ kind: "penalty", side, ...amount });
  return summary;
}
