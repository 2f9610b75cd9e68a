import type { ReactNode } from "react";
import { Bar } from "@/app/_components/bar";
import { Submit } from "@/app/_components/form";
import type { MovementOption } from "@/lib/club/movement/choose";
import { showTime } from "@/lib/dates/local-date";
import { sectionName } from "@/lib/games/seat-pairs";
import type { Movement } from "@/lib/movement/movement";
import {
  boardsPlayed,
  describeFairness,
  describeSitOut,
  finishingTime,
  minutesFor,
} from "@/lib/movement/summary";
import { sharingNotes } from "@/lib/movement/wording";

interface Props {
  option: MovementOption;
  best: boolean;
  start: string;
  /** How many pairs need a seat that never moves. */
  stationary: number;
}

/** `7 tables`, `6½ tables`. */
function countTables({ pairs }: Movement): string {
  return `${Math.floor(pairs.length / 2)}${pairs.length % 2 ? "½" : ""} tables`;
}

export function OptionCard({ option, best, start, stationary }: Props): ReactNode {
  const { id, movements, own } = option;
  const [first] = movements;
  if (!first) return null;
  const name = [...new Set(movements.map((movement) => movement.name))].join(" and ");
  const length = `${first.rounds} rounds of ${first.boardsPerRound}`;
  const fairness = Math.min(...movements.map((movement) => movement.fairness));
  const inPlay = Math.max(...movements.map((movement) => movement.boardsInPlay));
  const copies = movements.reduce((sum, movement) => sum + movement.copies, 0);
  const fixedSeats = movements.flatMap(({ pairs }) => pairs.filter((pair) => pair.stationary));
  const facts = {
    "Boards played": `${boardsPlayed(movements)} of ${inPlay}`,
    "Sit-out": describeSitOut(movements),
    Finishes: `About ${showTime(finishingTime(start, minutesFor(first)))}`,
    Winners: first.winners === 1 ? "One" : "Two: NS and EW",
    Fairness: `${describeFairness(fairness)}, ${Math.floor(fairness)}`,
  };
  const cautions = [
    copies > 1 && `Needs ${copies} copies of the boards.`,
    movements.some((each) => each.copies === 1 && sharingNotes(each.seats).length > 0) &&
      "Some tables share boards.",
    fixedSeats.length < stationary &&
      `Stationary seats for only ${fixedSeats.length} of the ${stationary} pairs who need one.`,
  ].filter(Boolean);
  return (
    <li className={`card flex flex-col gap-3 sm:p-4 ${best ? "border-2 border-accent" : ""}`}>
      <div className="flex-1">
        <h2>{name}</h2>
        <p className="text-muted">
          {movements.map(countTables).join(" + ")}, {length}
        </p>
        {(own || best) && (
          <span className="badge badge-good">{own ? "The club's own" : "Suggested"}</span>
        )}
        {cautions.length > 0 && <p className="mt-1 text-sm text-warn">{cautions.join(" ")}</p>}
      </div>
      <dl className="space-y-1 text-sm">
        {Object.entries(facts).map(([term, value]) => (
          <div key={term} className="flex justify-between gap-3">
            <dt className="whitespace-nowrap text-muted">{term}</dt>
            <dd className="text-right font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <Bar percent={fairness} />
      <details className="text-sm">
        <summary>How it moves</summary>
        <ul className="list-disc space-y-1 pl-5">
          {movements.flatMap(({ notes }, index) =>
            notes.map((note) => (
              <li key={`${index} ${note}`}>
                {movements.length > 1 && `Section ${sectionName(index)}: `}
                {note}
              </li>
            )),
          )}
        </ul>
      </details>
      <Submit name="option" value={id} className={best ? "btn btn-primary" : "btn"}>
        Use this movement<span className="sr-only">{`: ${name}, ${length}`}</span>
      </Submit>
    </li>
  );
}
