/** A saved call as it stands today. Every page, export and email tells of a ruling from this. */
import { showContract } from "@/lib/bridge/contract";
import { describeResult, type TableResult } from "@/lib/bridge/result";
import { SEAT_NAMES } from "@/lib/bridge/seat";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { changesResult } from "@/lib/games/entries";
import { explainLine } from "@/lib/games/explain-line";
import { absentSide, overriderOf, replacesScore, type RuledLine } from "@/lib/games/line-outcome";
import type { AppliedRuling } from "@/lib/games/record";
import { rule } from "@/lib/laws/catalog";
import type { Facts } from "@/lib/laws/engine/facts";
import { type DoneStep, EDITION, type Step, type TrailItem } from "@/lib/laws/engine/step";
import { correctedSince, type Saved, withCorrection } from "./corrected";
import { boardFacts, inForce, resultToEnter, summaryOf } from "./effects";
import type { CallStatus } from "./status";

export interface SavedRuling extends Saved {
  callId: string;
  status: CallStatus;
  edition: string;
  summary: string;
  /** The revoke call whose ruling stands for this one too. */
  joinedTo: string | null;
}

export interface RulingState {
  summary: string;
  /** The result was corrected, or the board changed, after the ruling. `summary` is as it scores now. */
  overtaken: boolean;
  /** The score that this ruling gives does not count, because another ruling sets the board's. */
  overridden: boolean;
  /** The call that decides the score in place of this one: it overrides it, or was joined with it. */
  decidedBy: string | null;
}

export interface CurrentRuling extends RulingState, Saved {
  /** The old value of each part of the table result that has been corrected since. */
  corrected: Facts;
  /** With the corrected result the same answers would not lead to this ruling. */
  doubtful: boolean;
}

/** The same answers again, if on the corrected result they come to the adjustments in force. */
function retold(facts: Facts, saved: SavedRuling, line: RuledLine): Step | null {
  if (saved.edition !== EDITION || !saved.outcome) return null;
  const step = rule(facts, { interactive: true });
  const [was, now] = [inForce(saved.outcome), inForce(step)];
  const agrees = was
    ? now && isDeepEqual(was.adjustments, now.adjustments) && !resultToEnter(line.result, now)
    : !now && step.step !== "error";
  return agrees && (step.step === "done") === (saved.outcome.step === "done") ? step : null;
}

function withResultAnswers(trail: TrailItem[], result: TableResult | null): TrailItem[] {
  const answers = new Map(
    result?.kind === "played"
      ? [
          ["contract", showContract(result.contract)],
          ["declarer", SEAT_NAMES[result.declarer]],
          ["tricks", String(result.tricks)],
        ]
      : [],
  );
  const text = result
    ? `After this ruling the table result was corrected, to ${describeResult(result)}.`
    : "After this ruling the table result was cleared.";
  return [
    ...trail.map((item) =>
      item.type === "answer" ? { ...item, answer: answers.get(item.fact) ?? item.answer } : item,
    ),
    { type: "finding", laws: [], text },
  ];
}

/** The reasons as they were given, without the figures that no longer hold. */
function reasonsOnly({ laws, trail }: Step, saved: SavedRuling, summary: string): DoneStep {
  const { edition } = saved;
  return { step: "done", summary, explanation: summary, laws, trail, edition, adjustments: [] };
}

/** A score is asked for both sides, even where only one pair lost the board. */
function withoutSide(step: Step, side: "ns" | "ew"): Step {
  const aboutSide = new RegExp(`(^|\\.)${side}(Average|Form|Score)$`);
  const trail = step.trail.filter((item) =>
    item.type === "answer" ? !aboutSide.test(item.fact) : item.text !== summaryOf(step),
  );
  return { ...step, trail };
}

function transfers({ adjustments }: AppliedRuling): boolean {
  return adjustments.some(({ kind }) => kind === "transfer");
}

/** `entered` is every result that the line has had, oldest first. */
export function currentRuling(
  saved: SavedRuling,
  line: RuledLine | undefined,
  entered: (TableResult | null)[],
): CurrentRuling {
  const { callId, outcome, joinedTo } = saved;
  const corrected = line ? correctedSince(saved, entered) : {};
  const facts =
    line && outcome
      ? { ...withCorrection(saved.facts, corrected, line.result), ...boardFacts(line) }
      : saved.facts;
  const asSaved = { summary: saved.summary, overtaken: false, overridden: false, decidedBy: null };
  const plain = { ...asSaved, facts, outcome, corrected, doubtful: false };
  if (!line || saved.status === "withdrawn") return plain;

  if (joinedTo) {
    const summary = `Joined with another revoke call on this board. ${explainLine(line) ?? ""}`;
    return { ...plain, summary, decidedBy: joinedTo, outcome: null };
  }

  const own = line.rulings.find((ruling) => ruling.callId === callId);
  const ruling = outcome && inForce(outcome);
  const setsResult = ruling?.tableResult?.kind === "played";
  const isCorrected = Object.keys(corrected).length > 0;
  const moved = (saved.facts.board ?? line.board) !== line.board;
  const overtaken = !!own && ((setsResult && isCorrected) || (moved && changesResult(own)));
  const again = overtaken || !ruling ? retold(facts, saved, line) : null;
  if (!own) return again ? { ...plain, outcome: again, summary: summaryOf(again) } : plain;

  const doubtful = overtaken && !again;
  const reasons =
    doubtful && outcome && isCorrected
      ? { ...outcome, trail: withResultAnswers(outcome.trail, line.result) }
      : (again ?? outcome);
  const absent = own.adjustments.some(({ kind }) => kind === "assigned") && absentSide(line);
  const told = (summary: string): CurrentRuling => ({
    ...plain,
    overtaken,
    doubtful,
    summary,
    outcome:
      reasons && reasonsOnly(absent ? withoutSide(reasons, absent) : reasons, saved, summary),
  });
  const overrider = overriderOf(line, own, setsResult);
  if (overrider) {
    const overridden = { overridden: true, decidedBy: overrider.callId ?? null };
    const rulings = line.rulings.flatMap((each) => {
      const adjustments = each.adjustments.filter(
        (part) => each === overrider || !replacesScore(part),
      );
      return adjustments.length > 0 ? { ...each, adjustments } : [];
    });
    const counts = explainLine({ ...line, rulings }) ?? "";
    return { ...told(`Overridden by another ruling. ${counts}`), ...overridden };
  }
  // An imported adjustment has no words of its own, and other calls' transfers move the score too.
  const rulings = line.rulings.filter((each) => each === own || transfers(each));
  if (!outcome || doubtful || absent || (setsResult && rulings.length > 1)) {
    return told(explainLine({ ...line, rulings }) ?? "");
  }
  return again ? { ...plain, overtaken, outcome: again, summary: summaryOf(again) } : plain;
}
