import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { MovedFigures } from "@/app/_components/moved-figures";
import type { RescoringOffer } from "@/lib/club/results/rescore";
import { rescoreAction } from "./actions";

export function Rescore({ gameId, offer }: { gameId: string; offer: RescoringOffer }): ReactNode {
  const { waiting, mayAgree, token, games } = offer;
  return (
    <section data-rescore className="card space-y-3">
      <h2>{waiting ? "A change waits to be published" : "Score it again?"}</h2>
      {waiting && <p className="font-semibold">{waiting}.</p>}
      <p>
        An earlier version of Topboard published this game, and this version scores some things
        differently.{" "}
        {waiting ? "Publishing the change" : "The results stand as they are. Scoring it again"}{" "}
        would move these figures.
      </p>
      {games.map((preview) => (
        <MovedFigures key={preview.gameId} preview={preview} />
      ))}
      {mayAgree ? (
        <Form action={rescoreAction}>
          <input type="hidden" name="gameId" value={gameId} />
          <input type="hidden" name="token" value={token} />
          <p className="text-sm text-muted">Players whose finish changes are emailed.</p>
          <Submit>Publish these figures</Submit>
        </Form>
      ) : (
        <p className="text-muted">A manager can choose to publish them.</p>
      )}
    </section>
  );
}
