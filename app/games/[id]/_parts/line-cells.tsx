/** One table's result, as a traveler and a scorecard both write it. */
import type { ReactNode } from "react";
import { Suited } from "@/app/_components/suited";
import { showResult } from "@/lib/bridge/result";
import { showScore } from "@/lib/bridge/score";
import type { Line } from "@/lib/games/record";

export function Contract({ line: { result } }: { line: Line }): ReactNode {
  return result?.kind !== "score" && <Suited>{result ? showResult(result) : "No result"}</Suited>;
}

/** With no column of contracts beside it, it also says why there is no score. */
export function showLineScore(line: Line, score: number | null, contracts: boolean): string {
  if (score !== null) return showScore(score);
  if (line.rulings.length > 0) return "Ruled";
  return contracts ? "" : line.result ? showResult(line.result) : "No result";
}
