/** What a procedure's answer does to a game. The preview and the save share it, so they agree. */
import type { Adjustment } from "@/lib/bridge/adjustment";
import { dealerOf } from "@/lib/bridge/board";
import { writeContract } from "@/lib/bridge/contract";
import type { TableResult } from "@/lib/bridge/result";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import type { RulingEffect } from "@/lib/games/assemble";
import type { AppliedRuling, GameRecord, Line } from "@/lib/games/record";
import type { Facts } from "@/lib/laws/engine/facts";
import type { Step } from "@/lib/laws/engine/step";

/** What the game settles about a board, whatever a device says. */
export function boardFacts({
  board,
  vulnerable,
  match,
}: Pick<Line, "board" | "vulnerable" | "match">): Facts {
  return {
    board,
    dealer: dealerOf(board),
    vulnerable,
    teams: match === undefined ? undefined : true,
  };
}

/** What the director need not be asked once the table has entered its result. */
export function resultFacts(result: TableResult | null): Facts {
  if (result?.kind === "score" || result?.kind === "passed") return { ended: "play" };
  if (result?.kind !== "played") return {};
  const { contract, declarer, tricks } = result;
  return { contract: writeContract(contract), declarer, tricks, ended: "play" };
}

export interface InForce {
  summary: string;
  /** The Laws to name beside the score. */
  laws: string[];
  adjustments: Adjustment[];
  tableResult?: TableResult;
  /** The other revoke calls that this ruling stands for. */
  joins?: string[];
}

/** A finished ruling, or the part of an unfinished one that counts meanwhile. */
export function inForce(step: Step): InForce | null {
  if (step.step === "error") return null;
  const part = step.step === "done" ? step : step.meanwhile;
  if (!part) return null;
  const { summary, grounds, adjustments, tableResult } = part;
  const joins = step.step === "done" ? step.joins : undefined;
  const laws = grounds?.length ? grounds : step.laws;
  return { summary, laws, adjustments, tableResult, ...(joins && { joins }) };
}

/** One line on where a call stands. */
export function summaryOf(step: Step): string {
  if (step.step === "done") return step.summary;
  if (step.step === "error") return step.message;
  if (step.step === "wait") {
    return [step.inEffect, `Go back when the ${step.until} has ended.`].filter(Boolean).join(" ");
  }
  const meanwhile = step.meanwhile ? `${step.meanwhile.summary} for now. ` : "";
  return `${meanwhile}Still to answer: ${step.question}`;
}

/** Only the marking of a fouled board reaches the tables in `alsoAt`. */
export function effectsOf(ruling: InForce, seatingId: string, alsoAt: string[]): RulingEffect[] {
  const fouled = ruling.adjustments.filter(({ kind }) => kind === "fouled");
  const others = fouled.length > 0 ? [...new Set(alsoAt)].filter((id) => id !== seatingId) : [];
  return [
    { seatingId, adjustments: ruling.adjustments },
    ...others.map((id) => ({ seatingId: id, adjustments: fouled })),
  ];
}

/** The result to enter because of a ruling, or null if the one entered already agrees. */
export function resultToEnter(entered: TableResult | null, ruling: InForce): TableResult | null {
  const { tableResult } = ruling;
  if (!tableResult) return null;
  // A board that was put off has been played since.
  if (tableResult.kind === "late-play" && entered && entered.kind !== "not-played") return null;
  const keepsLead =
    entered?.kind === "played" &&
    tableResult.kind === "played" &&
    entered.declarer === tableResult.declarer;
  const result = keepsLead ? { lead: entered.lead, ...tableResult } : tableResult;
  return isDeepEqual(result, entered) ? null : result;
}

export function withoutCall(record: GameRecord, ...callIds: string[]): GameRecord {
  const lines = record.lines.map((line) => ({
    ...line,
    rulings: line.rulings.filter(({ callId = "" }) => !callIds.includes(callId)),
  }));
  return { ...record, lines };
}

export interface RulingTarget {
  callId: string;
  seatingId: string;
  alsoAt: string[];
  /** The calls opened after this one, whose adjusted scores override its own. */
  later?: string[];
}

/** The game as it would stand. An amended ruling keeps its place among the board's others. */
export function withRuling(record: GameRecord, at: RulingTarget, ruling: InForce): GameRecord {
  const { callId, seatingId } = at;
  const isLater = (each: AppliedRuling): boolean => at.later?.includes(each.callId ?? "") ?? false;
  const effects = effectsOf(ruling, seatingId, at.alsoAt);
  const lines = withoutCall(record, ...(ruling.joins ?? [])).lines.map((line) => {
    const here = effects
      .filter((effect) => effect.seatingId === line.id)
      .map(({ adjustments }) => ({ callId, laws: ruling.laws, adjustments }));
    const rulings = line.rulings.some((each) => each.callId === callId)
      ? line.rulings.flatMap((each) => (each.callId === callId ? here : each))
      : [
          ...line.rulings.filter((each) => !isLater(each)),
          ...here,
          ...line.rulings.filter(isLater),
        ];
    const entered = line.id === seatingId ? resultToEnter(line.result, ruling) : null;
    return { ...line, result: entered ?? line.result, rulings };
  });
  return { ...record, lines };
}
