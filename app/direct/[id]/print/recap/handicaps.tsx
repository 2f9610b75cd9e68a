import type { ReactNode } from "react";
import type { GameResults } from "@/lib/club/results/results";
import { showPercent, showPlace } from "@/lib/games/figures";
import { nameOf } from "@/lib/games/names";
import { handicapFields } from "@/lib/games/ranked-fields";

/** The handicap ranking, in two columns to save paper. */
export function Handicaps({ results }: { results: GameResults }): ReactNode {
  return handicapFields(results).map(({ name, rows }) => (
    <section key={name} className="break-inside-avoid space-y-[1mm]">
      <h3 className="text-[11pt]">{name ? `${name}, with handicaps` : "With handicaps"}</h3>
      <ol className="columns-2 gap-[8mm] text-[9pt]/tight">
        {rows.map((row) => (
          <li key={row.contestant.id} className="flex break-inside-avoid gap-[2mm]">
            <span className="w-[6mm] shrink-0 font-bold">{showPlace(row)}</span>
            <span className="min-w-0 flex-1 wrap-anywhere">{nameOf(row.contestant, false)}</span>
            <span>{showPercent(row.percent)}</span>
          </li>
        ))}
      </ol>
    </section>
  ));
}
