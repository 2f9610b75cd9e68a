/** How a line's table result and its rulings combine into an award for each side. */
import type { Adjustment, Award } from "@/lib/bridge/adjustment";
import { vulnerabilityOf } from "@/lib/bridge/board";
import { resultScore, type TableResult } from "@/lib/bridge/result";
import { type SideAward, singleScore } from "@/lib/scoring/side-award";
import type { AppliedRuling, Line } from "./record";

export type Penalty = Extract<Adjustment, { kind: "penalty" }>;

type Replacement = Extract<Adjustment, { kind: "assigned" | "not-played" }>;

export interface LineOutcome {
  readonly status: "scored" | "missing" | "late-play" | "not-played";
  /** Null where the board does not count for that side. */
  readonly ns: SideAward | null;
  readonly ew: SideAward | null;
  /** The final score, where both sides have the same single one. */
  readonly nsScore: number | null;
  /** The table's own score, after any transfer and before any assigned score. */
  readonly tableScore: number | null;
  /** Net revoke tricks moved to declarer. Zero if the transfer does not fit the result. */
  readonly transfer: number;
  /** The version of a fouled board that this table played. Empty for the unmarked tables. */
  readonly group: string;
  readonly penalties: readonly Penalty[];
  /** Why a ruling could not be applied to the result as it now stands. */
  readonly misfit: string | null;
}

export type RuledLine = Pick<Line, "board" | "result" | "rulings" | "vulnerable" | "lostIn">;

const HIGHEST_SCORE = 7600;

const MISSING: LineOutcome = {
  status: "missing",
  ns: null,
  ew: null,
  nsScore: null,
  tableScore: null,
  transfer: 0,
  group: "",
  penalties: [],
  misfit: null,
};

const plainOutcomes = new Map<number, LineOutcome>();

/** Equal scores share one object, so a large field allocates little and is valued once a score. */
function plainOutcome(nsScore: number): LineOutcome {
  const known = plainOutcomes.get(nsScore);
  if (known) return known;
  const award: SideAward = { kind: "scores", scores: [{ weight: "1", nsScore }] };
  const outcome: LineOutcome = {
    ...MISSING,
    status: "scored",
    ns: award,
    ew: award,
    nsScore,
    tableScore: nsScore,
  };
  if (Math.abs(nsScore) <= HIGHEST_SCORE) plainOutcomes.set(nsScore, outcome);
  return outcome;
}

function tableOutcome(line: RuledLine, result: TableResult | null): LineOutcome {
  if (!result) return MISSING;
  const score = resultScore(result, line.vulnerable ?? vulnerabilityOf(line.board));
  if (score !== null) return plainOutcome(score);
  return { ...MISSING, status: result.kind === "late-play" ? "late-play" : "not-played" };
}

function transferredOutcome(line: RuledLine, transfer: number): LineOutcome {
  const { result } = line;
  if (transfer === 0) return tableOutcome(line, result);
  if (result?.kind !== "played") {
    const misfit = "a ruling transfers tricks, but no contract and trick count are entered";
    return { ...tableOutcome(line, result), misfit };
  }
  const tricks = result.tricks + transfer;
  if (tricks < 0 || tricks > 13) {
    const misfit = `a ruling transfers tricks that would leave declarer with ${tricks}`;
    return { ...tableOutcome(line, result), misfit };
  }
  return { ...tableOutcome(line, { ...result, tricks }), transfer };
}

function resolveAward(award: Award, table: LineOutcome): SideAward | null {
  if (award.kind === "table") return table.ns;
  if (award.kind !== "self-inflicted") return award;
  return table.tableScore === null ? null : { ...award, tableScore: table.tableScore };
}

function assignedOutcome(table: LineOutcome, awards: { ns: Award; ew: Award }): LineOutcome {
  const ns = resolveAward(awards.ns, table);
  const ew = resolveAward(awards.ew, table);
  const nsScore = singleScore(ns);
  return {
    ...table,
    status: ns || ew ? "scored" : table.status,
    ns,
    ew,
    nsScore: nsScore === singleScore(ew) ? nsScore : null,
    misfit: ns && ew ? table.misfit : "a ruling relies on the table result, but none is entered",
  };
}

/** A single pair's average for a lost board scores nothing for the side opposite. */
export function absentSide({ lostIn }: RuledLine): "ns" | "ew" | null {
  if (!lostIn) return null;
  if (lostIn.ns === undefined) return "ns";
  return lostIn.ew === undefined ? "ew" : null;
}

function forSidesPresent(line: RuledLine, outcome: LineOutcome): LineOutcome {
  const absent = absentSide(line);
  return absent ? { ...outcome, [absent]: null, nsScore: null } : outcome;
}

export function replacesScore(adjustment: Adjustment): adjustment is Replacement {
  return adjustment.kind === "assigned" || adjustment.kind === "not-played";
}

function restsOnTable(replacement: Replacement): boolean {
  const awards = replacement.kind === "assigned" ? [replacement.ns, replacement.ew] : [];
  return awards.some(({ kind }) => kind === "table" || kind === "self-inflicted");
}

/**
 * The ruling whose score counts in place of the one that `own` gives, if any. `setsResult` says that
 * `own` decided the table result, which its adjustments do not show.
 */
export function overriderOf(
  { rulings }: Pick<Line, "rulings">,
  own: AppliedRuling,
  setsResult: boolean = false,
): AppliedRuling | undefined {
  const last = rulings.findLast(({ adjustments }) => adjustments.some(replacesScore));
  const standing = last?.adjustments.findLast(replacesScore);
  if (!standing || last === own) return undefined;
  if (own.adjustments.some(replacesScore)) return last;
  const movesTable = setsResult || own.adjustments.some(({ kind }) => kind === "transfer");
  return movesTable && !restsOnTable(standing) ? last : undefined;
}

/** Transfers and penalties add up. Of assigned scores and "not played", the last one stands. */
export function lineOutcome(line: RuledLine): LineOutcome {
  if (line.rulings.length === 0) return tableOutcome(line, line.result);

  let transfer = 0;
  let group = "";
  let replacement: Replacement | null = null;
  const penalties: Penalty[] = [];
  for (const adjustment of line.rulings.flatMap((ruling) => ruling.adjustments)) {
    if (adjustment.kind === "transfer") transfer += adjustment.tricks;
    else if (adjustment.kind === "fouled") group = adjustment.group;
    else if (adjustment.kind === "penalty") penalties.push(adjustment);
    else if (replacesScore(adjustment)) replacement = adjustment;
  }

  if (replacement?.kind === "not-played") return { ...MISSING, status: "not-played", penalties };
  const table = { ...transferredOutcome(line, transfer), group, penalties };
  return replacement ? forSidesPresent(line, assignedOutcome(table, replacement)) : table;
}
