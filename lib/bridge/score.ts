/** The scoring table of Law 77. */
import { isVulnerable, type Vulnerability } from "./board";
import { type Contract, LEVELS, RISKS, type Risk, STRAINS, tricksNeeded } from "./contract";
import { type Seat, sideOf } from "./seat";

const MULTIPLIER: Record<Risk, number> = { "": 1, X: 2, XX: 4 };
const BONUS_FOR_RISK: Record<Risk, number> = { "": 0, X: 50, XX: 100 };

function madeScore(contract: Contract, overtricks: number, vulnerable: boolean): number {
  const { level, strain, risk } = contract;
  const perTrick = strain === "C" || strain === "D" ? 20 : 30;
  const trickScore = (level * perTrick + (strain === "NT" ? 10 : 0)) * MULTIPLIER[risk];
  const perOvertrick = risk === "" ? perTrick : (vulnerable ? 100 : 50) * MULTIPLIER[risk];

  let bonus = BONUS_FOR_RISK[risk];
  if (trickScore < 100) bonus += 50;
  else bonus += vulnerable ? 500 : 300;
  if (level === 6) bonus += vulnerable ? 750 : 500;
  if (level === 7) bonus += vulnerable ? 1500 : 1000;
  return trickScore + bonus + overtricks * perOvertrick;
}

function undertrickPenalty(risk: Risk, down: number, vulnerable: boolean): number {
  if (risk === "") return down * (vulnerable ? 100 : 50);
  const doubled = vulnerable
    ? 200 + 300 * (down - 1)
    : 100 + 200 * Math.min(down - 1, 2) + 300 * Math.max(down - 3, 0);
  return risk === "XX" ? 2 * doubled : doubled;
}

export function declarerScore(contract: Contract, tricks: number, vulnerable: boolean): number {
  const margin = tricks - tricksNeeded(contract);
  return margin >= 0
    ? madeScore(contract, margin, vulnerable)
    : -undertrickPenalty(contract.risk, -margin, vulnerable);
}

export function nsScoreOf(
  play: { contract: Contract; declarer: Seat; tricks: number },
  vulnerability: Vulnerability,
): number {
  const side = sideOf(play.declarer);
  const score = declarerScore(play.contract, play.tricks, isVulnerable(vulnerability, side));
  return side === "NS" ? score : -score;
}

const possibleScores = new Map<Vulnerability, Set<number>>();

function everyScore(vulnerability: Vulnerability): Set<number> {
  const scores = new Set([0]);
  const contracts = LEVELS.flatMap((level) =>
    STRAINS.flatMap((strain) => RISKS.map((risk): Contract => ({ level, strain, risk }))),
  );
  for (const contract of contracts) {
    for (let tricks = 0; tricks <= 13; tricks++) {
      scores.add(nsScoreOf({ contract, declarer: "N", tricks }, vulnerability));
      scores.add(nsScoreOf({ contract, declarer: "E", tricks }, vulnerability));
    }
  }
  return scores;
}

/** Whether a pass-out, or some contract by either side, gives North-South this score. */
export function isPossibleScore(nsScore: number, vulnerability: Vulnerability): boolean {
  let scores = possibleScores.get(vulnerability);
  if (!scores) possibleScores.set(vulnerability, (scores = everyScore(vulnerability)));
  return scores.has(nsScore);
}

/** `+450`, `−50` (a true minus sign) or `0`. */
export function showScore(score: number): string {
  if (score === 0) return "0";
  return score > 0 ? `+${score}` : `−${-score}`;
}
