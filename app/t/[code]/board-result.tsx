import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Notice } from "@/app/_components/notice";
import { Suited } from "@/app/_components/suited";
import { showResult } from "@/lib/bridge/result";
import { showScore } from "@/lib/bridge/score";
import { SIDES } from "@/lib/bridge/seat";
import { isLatePlay, type PhoneLine } from "@/lib/device/phone";
import { showPercent } from "@/lib/games/figures";
import { Screen } from "./screen";

export function LineBadge({ line }: { line: PhoneLine }): ReactNode {
  if (line.waiting) return <span className="badge badge-warn">Waiting</span>;
  if (line.held) return <span className="badge badge-warn">With the director</span>;
  if (line.ruled) return <span className="badge">Ruled</span>;
  if (isLatePlay(line)) return <span className="badge badge-warn">To play</span>;
  return line.done && <span className="badge badge-good">Saved</span>;
}

function TravelerSoFar({ line }: { line: PhoneLine }): ReactNode {
  if (line.traveler.length === 0 || line.waiting) return null;
  if (line.traveler.length === 1)
    return <p className="text-muted">No other table has scored this board yet.</p>;
  return (
    <DataTable label="The traveler so far">
      <thead>
        <tr>
          <th>Contract</th>
          <th className="num">NS score</th>
          <th className="num">NS so far</th>
        </tr>
      </thead>
      <tbody>
        {line.traveler.map(({ contract, nsScore, nsPercent, own, names }, index) => (
          <tr key={index} className={`*:align-top ${own ? "bg-accent-soft font-semibold" : ""}`}>
            <td>
              <Suited>{contract}</Suited>
              {own && <span className="sr-only"> (your table)</span>}
              {/* The names run on under the two figures. */}
              {SIDES.map(
                (side) =>
                  names[side] && (
                    <span key={side} className="-mr-28 block text-xs font-normal wrap-anywhere">
                      <span className="text-muted">{side}</span> {names[side]}
                    </span>
                  ),
              )}
            </td>
            <td className="num">{nsScore === null ? "Ruled" : showScore(nsScore)}</td>
            <td className="num">{showPercent(nsPercent, 0)}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

interface Props {
  line: PhoneLine;
  onDone: () => void;
  onChange: () => void;
}

/** A board that has a result: how it stands, and how others did. */
export function BoardResult({ line, onDone, onChange }: Props): ReactNode {
  return (
    <Screen title={`Board ${line.board}`}>
      <div
        role="status"
        className="card flex flex-wrap items-center justify-between gap-2 text-2xl font-semibold"
      >
        <p>
          {line.result ? (
            <Suited>{showResult(line.result)}</Suited>
          ) : line.held && !line.done ? (
            "Sent"
          ) : line.ruled && !line.played ? (
            "No result needed"
          ) : (
            "Entered"
          )}
        </p>
        <LineBadge line={line} />
      </div>
      {line.ruling && (
        <Notice tone="warn">
          <p>
            <Suited>{line.ruling}</Suited>
          </p>
        </Notice>
      )}
      {line.held && (
        <Notice tone="warn">
          The last result sent for this board does not count yet. The director will decide.
        </Notice>
      )}
      {!line.result && line.played && (
        <p className="text-muted">
          The result is not shown here, because others may have yet to play this board.
        </p>
      )}
      <button className="btn btn-primary min-h-16 w-full text-xl" onClick={onDone}>
        Go on
      </button>
      <TravelerSoFar line={line} />
      <button className="btn btn-quiet w-full" onClick={onChange}>
        Correct this result
      </button>
    </Screen>
  );
}
