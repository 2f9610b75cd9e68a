/** One table's score on one board. Nothing in this folder uses Topboard's scoring. */
import type { TableResult } from "@/lib/bridge/result";
import {
  type Award,
  callsOn,
  replacesResult,
  type Seating,
  type Sheet,
  sidesOf,
} from "../model/game";

/** Law 2, for boards 1 to 16. */
const VULNERABLE = "- NS EW NSEW NS EW NSEW - EW NSEW - NS NSEW - NS EW".split(" ");

/** Law 77, for a contract that is not redoubled. */
function declarersScore(
  level: number,
  strain: string,
  doubled: boolean,
  tricks: number,
  vulnerable: boolean,
): number {
  const over = tricks - level - 6;
  if (over < 0) {
    if (!doubled) return over * (vulnerable ? 100 : 50);
    const first = vulnerable ? [200] : [100, 200, 200];
    return -Array.from({ length: -over }, (_, at) => first[at] ?? 300).reduce((a, b) => a + b);
  }
  const each = strain === "C" || strain === "D" ? 20 : 30;
  const bid = (level * each + (strain === "NT" ? 10 : 0)) * (doubled ? 2 : 1);
  const game = bid < 100 ? 50 : vulnerable ? 500 : 300;
  const slam = level < 6 ? 0 : (level - 5) * (vulnerable ? 750 : 500);
  return bid + game + slam + (doubled ? 50 + over * (vulnerable ? 200 : 100) : over * each);
}

/** North-South's score, or null if the board was not played. */
export function tableScore(
  result: TableResult | undefined,
  board: number,
  transfer: number = 0,
): number | null {
  if (result?.kind === "passed") return 0;
  if (result?.kind === "score") return result.nsScore;
  if (result?.kind !== "played") return null;
  const { contract, declarer, tricks } = result;
  const vulnerable = VULNERABLE[(board - 1) % 16]?.includes(declarer) ?? false;
  const score = declarersScore(
    contract.level,
    contract.strain,
    contract.risk === "X",
    tricks + transfer,
    vulnerable,
  );
  return "NS".includes(declarer) ? score : -score;
}

export type Given = Exclude<Award, "table"> | null;

export interface Outcome {
  ns: Given;
  ew: Given;
  /** With any revoke tricks, and before any adjusted score. */
  atTable: number | null;
  canceled: boolean;
  fouled: boolean;
}

/** Of several adjusted scores, the latest call's counts. */
export function outcomeOf(game: Sheet, seating: Seating): Outcome {
  const { id, board } = seating;
  const calls = callsOn(game, id);
  const transfer = calls.reduce(
    (sum, { effect }) => sum + (effect.kind === "revoke" ? effect.tricks : 0),
    0,
  );
  const atTable = tableScore(game.results[id], board, transfer);
  const last = calls.findLast(replacesResult)?.effect;
  const given = (side: "ns" | "ew"): Given => {
    if (last?.kind === "not-played" || !sidesOf(seating).includes(side)) return null;
    const award = last?.kind === "adjusted" ? last[side] : "table";
    if (award !== "table") return award;
    return atTable === null ? null : [{ nsScore: atTable, share: 1 }];
  };
  const [ns, ew] = [given("ns"), given("ew")];
  const canceled =
    !ns && !ew && (last?.kind === "not-played" || game.results[id]?.kind === "not-played");
  return {
    ns,
    ew,
    atTable,
    canceled,
    fouled: calls.some(({ effect }) => effect.kind === "fouled"),
  };
}
