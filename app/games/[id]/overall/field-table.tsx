import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import type { OverallResult, OverallRow } from "@/lib/club/scoring/overall";
import { POINTS_NAMES, showPlace, showTotal, standingNote } from "@/lib/games/figures";
import { showAward } from "@/lib/games/standing-details";
import { nameOf } from "@/lib/games/names";
import { ordinal } from "@/lib/scoring/places";

interface Props {
  label: string;
  result: OverallResult;
  rows: OverallRow[];
  /** Names each pair's club and marks ours. Without it, each pair's result at home is shown. */
  withClubs?: boolean;
}

function Row({ row, withClubs }: { row: OverallRow; withClubs?: boolean }): ReactNode {
  const { contestant, standing, ours, atClub } = row;
  const { strat, ranks, masterpoints } = standing;
  const notes = [
    withClubs ? contestant.club : atClub && `${showTotal(atClub)} at the club`,
    atClub?.masterpoints?.official && `Official at the club: ${showAward(atClub.masterpoints)}`,
    standingNote(contestant, standing),
    strat && `Strat ${strat}`,
    ...ranks.map((rank) => rank.placed && rank.strat && `${ordinal(rank.place)} in ${rank.strat}`),
  ];
  return (
    <tr className={`align-top ${withClubs && ours ? "bg-accent-soft" : ""}`}>
      <td className="w-8 font-semibold">{showPlace(standing)}</td>
      <th scope="row" className="font-normal">
        {nameOf(contestant, false)}
        <span className="block text-xs text-muted">{notes.filter(Boolean).join(" · ")}</span>
        {masterpoints && !withClubs && (
          <details className="-mb-2 text-sm">
            <summary>How was this worked out?</summary>
            <p className="pb-2">{masterpoints.working.join(" ")}</p>
          </details>
        )}
      </th>
      <td className="num">
        <span className="font-semibold">{showTotal(standing)}</span>
        {masterpoints && (
          <span className="block text-xs text-accent">{showAward(masterpoints)}</span>
        )}
      </td>
    </tr>
  );
}

export function FieldTable({ label, result: { method }, rows, withClubs }: Props): ReactNode {
  return (
    <DataTable label={label}>
      <thead>
        <tr>
          <th>Place</th>
          <th>Pair</th>
          <th className="num">{method === "matchpoints" ? "Score" : POINTS_NAMES[method]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={`${row.ours}:${row.contestant.id}`} row={row} withClubs={withClubs} />
        ))}
      </tbody>
    </DataTable>
  );
}
