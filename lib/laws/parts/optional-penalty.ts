/** Law 90, offered at the end of a ruling where another Law says that a penalty may be added. */
import { SIDE_NAMES, SIDES } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import type { Outcome } from "../engine/step";
import { askPenalty } from "./penalty";

export function withOptionalPenalty(ask: Inquiry, summary: string, help: string): Outcome {
  const side = ask.choice("penalize", {
    question: "Is there a procedural penalty as well?",
    role: "judgment",
    laws: ["90"],
    help,
    options: [
      { value: "none", label: "No penalty" },
      ...SIDES.map((value) => ({ value, label: `Penalize ${SIDE_NAMES[value]}` })),
    ],
    ordinary: "none",
  });
  return { summary: side === "none" ? summary : `${summary} ${askPenalty(ask, side)}` };
}
