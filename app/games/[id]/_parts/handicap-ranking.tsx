import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Section } from "@/app/_components/page-frame";
import type { GameResults } from "@/lib/club/results/results";
import { showPercent, showPlace, showPoints } from "@/lib/games/figures";
import { nameOf } from "@/lib/games/names";
import { handicapFields } from "@/lib/games/ranked-fields";

/** The second ranking of a game with handicaps, and nothing otherwise. */
export function HandicapRanking({ results }: { results: GameResults }): ReactNode {
  return handicapFields(results).map(({ name, rows }) => {
    const title = name ? `${name}, with handicaps` : "With handicaps";
    return (
      <Section key={name} title={title}>
        <DataTable label={title}>
          <thead>
            <tr>
              <th>
                <span className="sr-only">Place</span>
              </th>
              <th>Pair</th>
              <th className="num">Score</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => {
              const { id, handicap = 0 } = row.contestant;
              return (
                <tr key={id}>
                  <td className="w-8 font-semibold">{showPlace(row)}</td>
                  <th scope="row" className="font-normal">
                    {nameOf(row.contestant, false)}
                    <span className="block text-xs text-muted">
                      Scored {showPercent(row.standing.percent)} · Handicap&nbsp;
                      {handicap > 0 && "+"}
                      {showPoints(handicap)}
                    </span>
                  </th>
                  <td className="num font-semibold">{showPercent(row.percent)}</td>
                </tr>
              );
            })}
          </tbody>
        </DataTable>
      </Section>
    );
  });
}
