import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Section } from "@/app/_components/page-frame";
import type { GameResults } from "@/lib/club/results/results";
import { type RankedField, rankedFields } from "@/lib/games/ranked-fields";
import { POINTS_NAMES, showPercent, showPlace, showPoints, showTotal } from "@/lib/games/figures";
import { nameOf, playerNames, titleOf } from "@/lib/games/names";
import type { Standing } from "@/lib/games/scored";
import { ordinal } from "@/lib/scoring/places";
import { currentContext } from "@/lib/web/context";
import { scorecardPath } from "./results";

/** The strat ranks that count: `Overall 2nd in B`, and in the section `3rd in A, 1st in B`. */
function stratRanks({ ranks }: Standing): string[] {
  const overall = ranks.some(
    ({ placed, strat, scope }) => placed && strat !== null && scope === "overall",
  );
  const names = { overall: "Overall ", section: overall ? "Section " : "" };
  return (["overall", "section"] as const).flatMap((scope) => {
    const places = ranks
      .filter((rank) => rank.placed && rank.strat !== null && rank.scope === scope)
      .map(
        ({ place, lastPlace, strat }) =>
          `${lastPlace > place ? "tied " : ""}${ordinal(place)} in ${strat}`,
      );
    return places.length > 0 ? [`${names[scope]}${places.join(", ")}`] : [];
  });
}

function Row({
  results,
  row,
  own,
}: {
  results: GameResults;
  /** The reader played in this pair. */
  own: boolean;
  row: RankedField["rows"][number];
}): ReactNode {
  const { contestant, standing } = row;
  const { method } = results.record.settings;
  const { strat, handicap, penalty, masterpoints } = standing;
  const named = nameOf(contestant, method === "teams");
  const title = titleOf(contestant, method === "teams");
  const notes = [
    contestant.teamName ? playerNames(contestant) : named !== title && title,
    strat && `Strat ${strat}`,
    ...stratRanks(standing),
    handicap && `With handicap ${showPercent(handicap.percent)}, ${ordinal(handicap.place)}`,
    penalty !== 0 && `${penalty > 0 ? "Penalty" : "Credit"} ${showPoints(Math.abs(penalty))}`,
  ];
  const award = masterpoints && `${masterpoints.amount.toFixed(2)} ${masterpoints.color}`;
  return (
    <tr className={own ? "bg-accent-soft" : ""}>
      <td className="w-8 font-semibold">{showPlace(standing)}</td>
      <th scope="row" className="relative font-normal">
        <Link
          href={scorecardPath(results, contestant.id)}
          className="link after:absolute after:inset-0"
        >
          {named}
        </Link>
        <span className="block text-xs text-muted">{notes.filter(Boolean).join(" · ")}</span>
      </th>
      {method === "matchpoints" && (
        <td className="num max-sm:hidden">{showPoints(standing.points)}</td>
      )}
      <td className="num">
        <span className="font-semibold">{standing.place !== null && showTotal(standing)}</span>
        {award && (
          <span className="block text-xs text-accent max-sm:ml-auto max-sm:w-18 max-sm:whitespace-normal">
            {award}
          </span>
        )}
      </td>
    </tr>
  );
}

export async function Ranking({ results }: { results: GameResults }): Promise<ReactNode> {
  const { actor } = await currentContext();
  const mine = actor.kind === "user" ? actor.memberIds : [];
  const { method } = results.record.settings;
  const awards = results.scored.standings.flatMap(({ masterpoints }) => masterpoints ?? []);
  return (
    <>
      {rankedFields(results).map(({ name, rows }) => (
        <Section key={name} title={name ?? "Ranking"}>
          <DataTable label={`${name ?? "Overall"} ranking`}>
            <thead>
              <tr>
                <th>
                  <span className="sr-only">Place</span>
                </th>
                <th>{method === "teams" ? "Team" : "Pair"}</th>
                {method === "matchpoints" && <th className="num max-sm:hidden">Matchpoints</th>}
                <th className="num">{method === "matchpoints" ? "Score" : POINTS_NAMES[method]}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <Row
                  key={row.contestant.id}
                  results={results}
                  row={row}
                  own={row.contestant.players.some(
                    ({ memberId }) => memberId && mine.includes(memberId),
                  )}
                />
              ))}
            </tbody>
          </DataTable>
        </Section>
      ))}
      {awards.length > 0 && (
        <p className="text-sm text-muted">
          {awards.every(({ official }) => official)
            ? "The masterpoints under a score are the official awards."
            : "The masterpoints under a score are estimates: only the ACBL issues them. A scorecard shows the working."}
        </p>
      )}
    </>
  );
}
