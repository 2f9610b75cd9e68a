import type { ReactNode } from "react";
import { Bar } from "@/app/_components/bar";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Total } from "@/app/_components/total";
import type { PlayedGame, Tally } from "@/lib/club/history/player";
import { showDate } from "@/lib/dates/local-date";
import { showPercent, showTotal } from "@/lib/games/figures";
import { totalPlaced } from "@/lib/games/finish";
import { describeAwardAcross, describeOtherPlaces } from "@/lib/games/standing-details";
import { ordinal } from "@/lib/scoring/places";

export function GamesTable({ games }: { games: PlayedGame[] }): ReactNode {
  return (
    <DataTable label="Games">
      <thead>
        <tr>
          <th>Game</th>
          <th className="num">Place</th>
          <th className="num">Score</th>
        </tr>
      </thead>
      <tbody>
        {games.toReversed().map((game) => (
          <tr key={game.gameId + game.contestantId}>
            <th scope="row" className="font-normal">
              <Link
                href={`/games/${game.gameId}/pairs/${encodeURIComponent(game.contestantId)}`}
                className="link"
              >
                {showDate(game.date, "medium")}
              </Link>
              <span className="block text-xs text-muted">
                {game.title}
                {game.partners.length > 0 &&
                  `, with ${game.partners.map(({ name }) => name).join(", ")}`}
              </span>
              <span className="block text-xs text-accent">
                {[
                  ...(game.bothPoints === null
                    ? []
                    : [`Placed over both sessions, with ${showTotal(totalPlaced(game))}`]),
                  ...describeOtherPlaces(game),
                  ...(game.awardAcross ? [describeAwardAcross(game.awardAcross)] : []),
                ].join(" · ")}
              </span>
            </th>
            <td className="num">
              {game.tied && <span className="block text-xs text-muted">tied </span>}
              {game.place && ordinal(game.place)}
              <span className="block text-xs text-muted">
                of {game.fieldSize} {game.direction}
              </span>
            </td>
            <td className="num">
              <Total of={game} teams={game.teams} />
              {game.masterpoints !== null && (
                <span className="block text-xs text-accent">
                  {game.masterpoints.toFixed(2)} {game.official ? "official" : "est."}
                </span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

interface TallyProps {
  label: string;
  heading: string;
  rows: (Tally & { name: ReactNode })[];
}

export function TallyTable({ label, heading, rows }: TallyProps): ReactNode {
  const most = Math.max(...rows.map(({ games }) => games));
  return (
    <DataTable label={label}>
      <thead>
        <tr>
          <th>{heading}</th>
          <th className="num">Games</th>
          <th className="num">Average</th>
          <th className="num">
            <abbr title="Masterpoints" className="no-underline">
              Points
            </abbr>
          </th>
        </tr>
      </thead>
      <tbody className="text-sm">
        {rows.map(({ name, games, average, masterpoints }, index) => (
          <tr key={index}>
            <th scope="row" className="font-normal wrap-anywhere">
              {name}
            </th>
            <td className="num py-1!">
              {games}
              <Bar percent={(100 * games) / most} />
            </td>
            <td className="num">{showPercent(average, 1)}</td>
            <td className="num">{masterpoints.toFixed(2)}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
