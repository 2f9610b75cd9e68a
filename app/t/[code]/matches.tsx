/** The team's matches so far: how each ended, or the way to report and confirm its margin. */
import type { ReactNode } from "react";
import { Notice } from "@/app/_components/notice";
import type { TableMatch } from "@/lib/device/table-view";
import { showPoints } from "@/lib/games/figures";
import { useQueue } from "@/lib/web/send/use-queue";
import { inWords, sendMargin, waitingMargin } from "./queued-margins";
import type { Table } from "./use-table";

interface Props {
  table: Table;
  onReport: (match: TableMatch) => void;
}

function Standing({ table: { api }, match, onReport }: Props & { match: TableMatch }): ReactNode {
  const waiting = waitingMargin(useQueue(), api, match);
  const { result, theySay, us, them } = match;
  const weSay = waiting ?? match.weSay;
  if (result) {
    return (
      <p role="status">
        <span className="block text-lg font-semibold">{inWords(match, result.imps)}</span>
        Victory points: {showPoints(result.points)} to {us}, {showPoints(result.opponentPoints)} to{" "}
        {them}
      </p>
    );
  }
  const toAgree = theySay !== null && theySay !== weSay;
  return (
    <>
      {weSay !== null && (
        <p role="status">
          {us} reports: <strong>{inWords(match, weSay)}</strong>.{" "}
          {waiting !== null ? (
            <span className="badge badge-warn">Waiting to send</span>
          ) : (
            theySay === null && `${them} must confirm it at its own table.`
          )}
        </p>
      )}
      {toAgree && (
        <>
          <Notice tone={weSay === null ? "info" : "warn"}>
            <p>
              {them} reports: <strong>{inWords(match, theySay)}</strong>.
              {weSay !== null && " Compare again, or call the director."}
            </p>
          </Notice>
          <button
            className="btn btn-primary min-h-16 w-full text-xl"
            onClick={() => sendMargin(api, match, theySay)}
          >
            {us} agrees
          </button>
        </>
      )}
      {weSay === null && theySay === null && (
        <p className="text-sm text-muted">
          It is scored when both tables have entered every board. Or compare on paper, and report
          the margin.
        </p>
      )}
      <button className="btn w-full" onClick={() => onReport(match)}>
        {weSay === null && theySay === null ? "Report the margin" : "Report another margin"}
      </button>
    </>
  );
}

/** The matches to show in a round: `pressing` go above its boards, and the `rest` below. */
export function matchesToShow(
  { view }: Table,
  round: number,
  boardsLeft: boolean,
): Record<"pressing" | "rest", TableMatch[]> {
  const isReported = ({ result, weSay, theySay }: TableMatch): boolean =>
    !result && (weSay ?? theySay) !== null;
  const due = view.matches
    // A three-way is reported after its second round, which a table on paper may not have turned to.
    .filter((match) => match.round <= round + Number(match.threeWay) || isReported(match))
    .sort((a, b) => Number(a.result !== null) - Number(b.result !== null) || b.round - a.round);
  const pressing = due.filter(
    (match) => isReported(match) || (!boardsLeft && match.round === round),
  );
  return { pressing, rest: due.filter((match) => !pressing.includes(match)) };
}

export function Matches({ matches, ...props }: Props & { matches: TableMatch[] }): ReactNode {
  return matches.map((match) => (
    <section key={match.id} aria-label={`Match against ${match.them}`} className="card space-y-3">
      <h2 className="font-sans text-sm text-muted">
        {match.name}, against {match.them}
      </h2>
      <Standing {...props} match={match} />
    </section>
  ));
}
