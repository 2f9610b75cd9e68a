import type { ReactNode } from "react";
import type { TeamsInRound } from "@/lib/club/room/team-rounds";
import { fitting, TABLE } from "./fitting";

const MOST_IN_A_COLUMN = 16;

/** The standings, with where each team goes. Between rounds, the standings alone. */
export function TeamAssignments({ rows, over }: TeamsInRound): ReactNode {
  const half = Math.ceil(rows.length / 2);
  const columns = rows.length > MOST_IN_A_COLUMN ? [rows.slice(0, half), rows.slice(half)] : [rows];
  const lines = columns.map((column) =>
    column.reduce((sum, { visits }) => sum + (over ? 1 : Math.max(1, visits.length)), 0),
  );
  return (
    <div className={`grid items-start gap-[1em] ${columns.length > 1 ? "lg:grid-cols-2" : ""}`}>
      {columns.map((column, index) => (
        <table key={index} className={TABLE} style={fitting(Math.max(...lines) * 0.8)}>
          <thead className="text-[max(0.875rem,0.7em)] text-muted">
            <tr>
              <th>Place</th>
              <th>Team</th>
              <th>Victory points</th>
              {!over && <th>East-West go to</th>}
              {!over && <th>Boards</th>}
            </tr>
          </thead>
          <tbody>
            {column.map(({ place, name, points, visits, note }) => (
              <tr key={name}>
                <td>{place}</td>
                <th scope="row">{name}</th>
                <td>{points}</td>
                {!over && (
                  <>
                    <td>
                      {visits.map(({ table }, leg) => (
                        <p key={leg} className="font-bold text-accent">
                          {leg > 0 && "then "}Table {table}
                        </p>
                      ))}
                      {visits.length === 0 && note}
                    </td>
                    <td className="whitespace-nowrap">
                      {visits.map(({ boards }, leg) => (
                        <p key={leg}>
                          {boards} {leg === 0 && <span className="text-muted">{note}</span>}
                        </p>
                      ))}
                    </td>
                  </>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
