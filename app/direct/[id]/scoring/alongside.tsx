import type { ReactNode } from "react";
import { Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Section } from "@/app/_components/page-frame";
import type { ScoringOverview } from "@/lib/club/scoring/overview";
import { addGameAlongsideAction } from "./actions";
import { GameForm } from "./game-form";

export function Alongside({ game, alongside, addable }: ScoringOverview): ReactNode {
  if (alongside.length + addable.length === 0) return null;
  return (
    <Section title="Another game at the same time">
      <div className="card space-y-3">
        <p>
          Each game has its own check-in, movement, ranking and awards. They can share boards:
          neither game&apos;s travelers are made public until both are over.
        </p>
        {alongside.map(({ id, title }) => (
          <Link key={id} href={`/direct/${id}`} className="link flex min-h-12 items-center">
            Go to {title}
          </Link>
        ))}
        {addable.map(({ id, name }) => (
          <GameForm
            key={id}
            gameId={game.id}
            action={addGameAlongsideAction}
            confirm={`Add ${name} to the schedule? Only a manager can take it off again.`}
          >
            <input type="hidden" name="formatId" value={id} />
            <Submit className="btn">Add {name} alongside</Submit>
          </GameForm>
        ))}
      </div>
    </Section>
  );
}
