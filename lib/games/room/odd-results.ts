/** Results that look mistyped. They are only pointed out: an odd result may well be true. */
import { vulnerabilityOf } from "@/lib/bridge/board";
import { showCard, suitOf } from "@/lib/bridge/card";
import { STRAIN_NAMES } from "@/lib/bridge/contract";
import type { Deal, HandRecord } from "@/lib/bridge/deal";
import { type PlayedResult, resultScore } from "@/lib/bridge/result";
import { otherSide, partnerOf, SEAT_NAMES, seatAfter, SIDE_NAMES, sideOf } from "@/lib/bridge/seat";
import { impsFor } from "@/lib/scoring/imps";
import type { Line } from "../record";

export interface OddResult {
  line: Line;
  kind: "lead" | "wrong-side" | "far";
  reason: string;
}

/** A slam against a game is 11 or 13 IMPs, so the score must also stand well apart from every other. */
const FAR_IMPS = 12;
const LEAST_OTHERS = 3;
const FEWEST_TRUMPS = 6;

function impossibleLead({ lead, declarer }: PlayedResult, deal?: Deal): string | null {
  const leader = seatAfter(declarer);
  if (!lead || !deal || deal[leader].includes(lead)) return null;
  return `${SEAT_NAMES[leader]} is on lead and does not hold the ${showCard(lead)}.`;
}

function wrongSide(
  { contract: { strain }, declarer }: PlayedResult,
  others: Line[],
  deal?: Deal,
): string | null {
  const side = sideOf(declarer);
  if (deal && strain !== "NT") {
    const trumps = [...deal[declarer], ...deal[partnerOf(declarer)]].filter(
      (card) => suitOf(card) === strain,
    );
    const holding = `${SIDE_NAMES[side]} hold only ${trumps.length} ${STRAIN_NAMES[strain]} between them.`;
    return trumps.length < FEWEST_TRUMPS ? holding : null;
  }
  const sides = others.flatMap(({ result }) =>
    result?.kind === "played" && result.contract.strain === strain ? [sideOf(result.declarer)] : [],
  );
  if (sides.length < 2 || sides.includes(side)) return null;
  return `At ${sides.length} other tables it was ${SIDE_NAMES[otherSide(side)]} who played in ${STRAIN_NAMES[strain]}.`;
}

function scoreOf({ result, vulnerable, board }: Line): number | null {
  return result && resultScore(result, vulnerable ?? vulnerabilityOf(board));
}

function farFromField(line: Line, others: Line[]): string | null {
  const score = scoreOf(line);
  const scores = others.flatMap((other) => scoreOf(other) ?? []);
  if (score === null || scores.length < LEAST_OTHERS) return null;
  const nearest = Math.min(...scores.map((other) => Math.abs(score - other)));
  return impsFor(nearest) >= FAR_IMPS
    ? `It is ${nearest} points from the nearest other score.`
    : null;
}

export function oddResults(lines: Line[], deals: HandRecord[]): OddResult[] {
  const entered = lines.filter(({ result }) => result !== null);
  return entered.flatMap((line) => {
    const others = entered.filter((other) => other !== line && other.board === line.board);
    const deal = deals.find(({ board }) => board === line.board)?.deal;
    const played = line.result?.kind === "played" ? line.result : null;
    const checks = [
      ["wrong-side", played && wrongSide(played, others, deal)],
      ["lead", played && impossibleLead(played, deal)],
      ["far", farFromField(line, others)],
    ] as const;
    return checks.flatMap(([kind, reason]) => (reason ? [{ line, kind, reason }] : [])).slice(0, 1);
  });
}
