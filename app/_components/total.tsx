import type { ReactNode } from "react";
import { showTotal } from "@/lib/games/figures";
import type { Standing } from "@/lib/games/scored";

interface Props {
  of: Pick<Standing, "percent" | "points">;
  teams: boolean;
}

/** A final score where no column heading gives its unit: a percentage, IMPs or victory points. */
export function Total({ of, teams }: Props): ReactNode {
  return (
    <span className="font-semibold whitespace-nowrap">
      {showTotal(of)}
      {of.percent === null && (
        <span className="text-[max(0.5em,var(--text-xs))] font-normal">
          {" "}
          {teams ? "VP" : "IMPs"}
        </span>
      )}
    </span>
  );
}
