import type { ReactNode } from "react";
import { Total } from "@/app/_components/total";
import { describeRank } from "@/lib/games/describe-rank";
import { POINTS_NAMES, showPercent, showPoints } from "@/lib/games/figures";
import type { Method } from "@/lib/games/plan";
import type { Standing } from "@/lib/games/scored";
import { ordinal } from "@/lib/scoring/places";

interface Props {
  standing: Standing;
  method: Method;
  /** `of 7 North-South`. */
  field: string;
  /** Others played more boards, so the total was scaled up to match. */
  factored: boolean;
  children?: ReactNode;
}

/** The score, the place and the award. */
export function Finish({ standing, method, field, factored, children }: Props): ReactNode {
  const { place, tied, penalty, handicap, masterpoints: award } = standing;
  if (place === null) return null;
  const unit =
    method === "matchpoints" || method === "teams" ? POINTS_NAMES[method].toLowerCase() : "IMPs";
  const notes = [
    `${showPoints(standing.points)} ${unit} from ${standing.boards} boards${factored ? ", scaled up to the full game" : ""}`,
    penalty !== 0 &&
      `After a ${penalty > 0 ? "penalty" : "credit"} of ${showPoints(Math.abs(penalty))}`,
    ...standing.ranks.filter((rank) => rank.placed && rank.strat !== null).map(describeRank),
    handicap && `With handicap: ${showPercent(handicap.percent)}, ${ordinal(handicap.place)}`,
  ];
  return (
    <div className="card space-y-1 border-l-6 border-l-accent">
      <p className="flex flex-wrap items-baseline gap-x-4">
        <span className="text-4xl text-accent">
          <Total of={standing} teams={method === "teams"} />
        </span>
        <span className="text-xl font-semibold">
          {tied && "Tied "}
          {ordinal(place)} {field}
        </span>
      </p>
      <p className="text-sm text-muted">{notes.filter(Boolean).join(" · ")}</p>
      {children}
      {award && (
        <p className="font-semibold">
          {award.amount.toFixed(2)} {award.color} masterpoints{" "}
          <span className={`badge ${award.official ? "badge-good" : ""}`}>
            {award.official ? "Official" : "Estimate"}
          </span>
        </p>
      )}
      {award && award.working.length > 0 && (
        <details className="not-open:print:hidden">
          <summary>How was this worked out?</summary>
          <ol className="list-decimal space-y-1 pl-6 text-sm">
            {award.working.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
        </details>
      )}
    </div>
  );
}
