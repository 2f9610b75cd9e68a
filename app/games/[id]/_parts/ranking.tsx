import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Section } from "@/app/_components/page-frame";
import type { GameResults } from "@/lib/club/results/results";
import { type RankedField, shownFields } from "@/lib/games/ranked-fields";
import { describePlace, describeRank } from "@/lib/games/describe-rank";
import { POINTS_NAMES, showPlace, showPoints, showTotal, standingNote } from "@/lib/games/figures";
import {
  describeAwardAcross,
  describeCreditAndPenalty,
  largerAward,
  notableRanks,
  rankedSection,
  showAward,
} from "@/lib/games/standing-details";
import { nameOf, playerNames, titleOf } from "@/lib/games/names";
import { hasTotal, type Rank, type Standing } from "@/lib/games/scored";
import { currentContext } from "@/lib/web/context";
import { HandicapRanking } from "./handicap-ranking";
import { Qualifiers } from "./qualifiers";
import { scorecardPath } from "./results";

/** `1st in section B`. With strats: `Overall 2nd in B`, and `Section A: 3rd in A, 1st in B`. */
function rankNotes(ranks: Rank[], section: string | null): string[] {
  if (ranks.every(({ strat }) => strat === null)) {
    return ranks.map((rank) => describeRank(rank, section));
  }
  const overall = ranks.some(({ scope }) => scope === "overall");
  const inSection = section === null ? (overall ? "Section " : "") : `Section ${section}: `;
  return (["overall", "section"] as const).flatMap((scope) => {
    const places = ranks
      .filter((rank) => rank.scope === scope)
      .map(
        ({ place, lastPlace, strat }) => `${describePlace(place, lastPlace > place)} in ${strat}`,
      );
    const name = scope === "overall" ? "Overall " : inSection;
    return places.length > 0 ? [`${name}${places.join(", ")}`] : [];
  });
}

function Row({
  results,
  row,
  own,
  across,
}: {
  results: GameResults;
  /** The reader played in this pair. */
  own: boolean;
  across?: Standing;
  row: RankedField["rows"][number];
}): ReactNode {
  const { contestant, standing } = row;
  const { method } = results.record.settings;
  const { strat, masterpoints } = standing;
  const named = nameOf(contestant, method === "teams");
  const title = titleOf(contestant, method === "teams");
  const { record } = results;
  const larger = largerAward(standing, across);
  const notes = [
    contestant.teamName ? playerNames(contestant) : named !== title && title,
    standing.bothSessions && `Carried ${showPoints(standing.bothSessions.carried)}`,
    strat && `Strat ${strat}`,
    ...rankNotes(notableRanks(record, contestant, standing), rankedSection(record, contestant)),
    ...describeCreditAndPenalty(contestant, standing),
    larger && describeAwardAcross(larger),
    standingNote(contestant, standing),
  ];
  const award = masterpoints && showAward(masterpoints);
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
        <span className="font-semibold">{hasTotal(standing) && showTotal(standing)}</span>
        {award && (
          <span className="block text-xs text-accent max-sm:ml-auto max-sm:w-18 max-sm:whitespace-normal">
            {award}
          </span>
        )}
      </td>
    </tr>
  );
}

interface Props {
  results: GameResults;
  /** Each of our pairs' standing in a field of several clubs. */
  across?: Record<string, Standing>;
}

export async function Ranking({ results, across }: Props): Promise<ReactNode> {
  const { actor } = await currentContext();
  const mine = actor.kind === "user" ? actor.memberIds : [];
  const { method } = results.record.settings;
  const awards = results.scored.standings.flatMap(({ masterpoints }) => masterpoints ?? []);
  return (
    <>
      {shownFields(results).map(({ name, rows }) => (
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
                  across={across?.[row.contestant.id]}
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
      <Qualifiers results={results} />
      <HandicapRanking results={results} />
    </>
  );
}
