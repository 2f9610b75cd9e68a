import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Suited } from "@/app/_components/suited";
import type { RepairPreview } from "@/lib/club/repairs/preview";
import type { ResultChange, StandingChange } from "@/lib/games/repairs/effects";
import { Instructions } from "../instructions";

/** Longer lists start folded, so that the button stays in reach. */
const MOST_UNFOLDED = 6;

function Results({ results }: { results: ResultChange[] }): ReactNode {
  if (results.length === 0) return <p className="text-muted">No result changes.</p>;
  return (
    <details open={results.length <= MOST_UNFOLDED}>
      <summary>Results that change ({results.length})</summary>
      <ul className="rows text-sm">
        {results.map(({ id, before, after }) => (
          <li key={id}>
            {before && (
              <p className="text-muted">
                Was: <Suited>{before}</Suited>
              </p>
            )}
            <p className="font-semibold">
              <Suited>{after}</Suited>
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Standings({ standings }: { standings: StandingChange[] | null }): ReactNode {
  if (!standings) return <p className="text-muted">The ranking is hidden while you are playing.</p>;
  if (standings.length === 0)
    return <p className="text-muted">The ranking so far does not change.</p>;
  return (
    <details open={standings.length <= MOST_UNFOLDED}>
      <summary>Standings that change ({standings.length})</summary>
      <DataTable label="Score and place, before and after">
        <thead>
          <tr>
            <th>Pair</th>
            <th className="num">Before</th>
            <th className="num">After</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ pair, before, after }) => (
            <tr key={pair}>
              <th scope="row">{pair}</th>
              <td className="num whitespace-normal text-muted">{before}</td>
              <td className="num whitespace-normal">{after}</td>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </details>
  );
}

export function Preview({ preview }: { preview: RepairPreview }): ReactNode {
  return (
    <>
      <h2>What will happen</h2>
      <Instructions steps={preview.steps} />
      <Results results={preview.results} />
      <Standings standings={preview.standings} />
    </>
  );
}
