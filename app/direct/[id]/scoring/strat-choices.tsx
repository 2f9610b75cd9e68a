import type { ReactNode } from "react";
import { Submit } from "@/app/_components/form";
import type { ScoringOverview } from "@/lib/club/scoring/overview";
import { INELIGIBLE, stratChoices } from "@/lib/club/scoring/strats";
import { titleOf } from "@/lib/games/names";
import { isTeamGame } from "@/lib/games/plan";
import { assignStratsAction } from "./actions";
import { ContestantName } from "./contestant-name";
import { GameForm } from "./game-form";

/** Lets the director move an entry to another strat, or rule it out of the awards. */
export function StratChoices({ game, settings, entries, bases }: ScoringOverview): ReactNode {
  const teams = isTeamGame({ settings });
  const strats = settings.strats?.[1] ? settings.strats : [];
  const chosen = stratChoices(entries.map(({ contestant }) => contestant));
  return (
    <details>
      <summary>{strats.length > 0 ? "Who is in which strat" : "Who can win awards"}</summary>
      <GameForm gameId={game.id} action={assignStratsAction} base={bases.strats}>
        <ul className="divide-y divide-line">
          {entries.map((entry) => {
            const { contestant, holding, byHolding } = entry;
            const note = holding === null ? "holding unknown" : `${Math.floor(holding)} points`;
            return (
              <li key={contestant.id} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
                <ContestantName contestant={contestant} teams={teams} note={note} />
                <select
                  name={contestant.id}
                  aria-label={`Strat of ${titleOf(contestant, teams)}`}
                  defaultValue={chosen[contestant.id]}
                  className="input w-auto"
                >
                  <option value="">{byHolding ? `${byHolding}, by points` : "Eligible"}</option>
                  {strats.map(({ name }) => (
                    <option key={name} value={name}>
                      Always {name}
                    </option>
                  ))}
                  <option value={INELIGIBLE}>Not eligible</option>
                </select>
              </li>
            );
          })}
        </ul>
        <p className="text-sm text-muted">
          An entry that is not eligible keeps its score, and its award passes to the next in line.
        </p>
        <Submit className="btn">Save choices</Submit>
      </GameForm>
    </details>
  );
}
