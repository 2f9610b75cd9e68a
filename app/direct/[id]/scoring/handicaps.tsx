import type { ReactNode } from "react";
import { Submit } from "@/app/_components/form";
import { Section } from "@/app/_components/page-frame";
import type { ScoringOverview } from "@/lib/club/scoring/overview";
import { HANDICAP_GAMES } from "@/lib/scoring/handicap";
import { editHandicapsAction, handicapFromResultsAction, removeHandicapsAction } from "./actions";
import { ContestantName } from "./contestant-name";
import { GameForm } from "./game-form";

export function Handicaps({ game, entries, bases }: ScoringOverview): ReactNode {
  const pairs = entries.map(({ contestant }) => contestant);
  const inUse = pairs.some(({ handicap }) => handicap !== undefined);
  return (
    <Section title="Handicaps">
      <div className="card space-y-3">
        <p>
          A second ranking beside the real one, with no masterpoints. Each pair gets the percentage
          points that bring its players&apos; last {HANDICAP_GAMES} games to 50%. A pair named later
          gets its handicap then.
        </p>
        <GameForm gameId={game.id} action={handicapFromResultsAction} base={bases.handicaps}>
          <Submit className="btn">{inUse ? "Work them out again" : "Add handicaps"}</Submit>
        </GameForm>
        {inUse && (
          <details>
            <summary>See or change each pair&apos;s handicap</summary>
            <GameForm gameId={game.id} action={editHandicapsAction} base={bases.handicaps}>
              <ul className="divide-y divide-line">
                {pairs.map((pair) => (
                  <li key={pair.id} className="flex items-center gap-3 py-2">
                    <ContestantName contestant={pair} teams={false} />
                    <input
                      name={pair.id}
                      aria-label={`Handicap of pair ${pair.label}`}
                      defaultValue={pair.handicap}
                      className="input w-20 shrink-0 text-right"
                    />
                  </li>
                ))}
              </ul>
              <Submit className="btn">Save handicaps</Submit>
            </GameForm>
          </details>
        )}
        {inUse && (
          <GameForm gameId={game.id} action={removeHandicapsAction} base={bases.handicaps}>
            <Submit className="btn btn-danger">Remove handicaps</Submit>
          </GameForm>
        )}
      </div>
    </Section>
  );
}
