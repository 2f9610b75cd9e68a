/** The matches drawn so far. Those that need the director come first. */
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Section } from "@/app/_components/page-frame";
import type { MatchProgress, TeamsOverview } from "@/lib/club/swiss/overview";
import { isRoundRobin, lastDrawnRound } from "@/lib/games/swiss/swiss-round";
import { lastRoundOf } from "@/lib/games/swiss/team-seating";
import { roundsOf } from "@/lib/games/swiss/team-matches";
import { takeBackAction } from "./actions";
import { Hidden } from "./hidden";
import { MatchCard } from "./match-card";

interface Props {
  overview: TeamsOverview;
}

export function TakeBack({ overview: { game, plan, matches } }: Props): ReactNode {
  const round = lastDrawnRound(plan);
  if (round === 0 || matches.some(({ match, started }) => started && match.round === round))
    return null;
  const whole = isRoundRobin(plan) && !matches.some(({ started }) => started);
  const label = whole ? "Take back the round robin" : `Take back round ${round}`;
  return (
    <Form action={takeBackAction} confirm={`${label}? The room will no longer see that draw.`}>
      <Hidden gameId={game.id} round={round} />
      <Submit className="btn btn-danger">{label}</Submit>
    </Form>
  );
}

export function Rounds({ overview }: Props): ReactNode {
  const { plan, matches, roundInPlay } = overview;
  // A three-way is listed under the round it is in now.
  const listedIn = ({ match }: MatchProgress): number =>
    Math.max(match.round, Math.min(lastRoundOf(match), roundInPlay));
  const rounds = roundsOf(plan)
    .map((round) => ({ round, own: matches.filter((each) => listedIn(each) === round) }))
    .filter(({ own }) => own.length > 0)
    .map((each) => ({
      ...each,
      open:
        each.round === roundInPlay ||
        each.own.some(({ result }) => result?.notInMargin) ||
        (each.round < roundInPlay && each.own.some(({ result }) => !result)),
    }));
  const cards = (own: MatchProgress[]): ReactNode => (
    <ul className="grid items-start gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {own.map((progress) => (
        <MatchCard key={progress.match.id} overview={overview} progress={progress} />
      ))}
    </ul>
  );
  return (
    <>
      {rounds
        .filter(({ open }) => open)
        .map(({ round, own }) => (
          <Section key={round} title={`Round ${round}`}>
            {cards(own)}
          </Section>
        ))}
      <div>
        {rounds
          .filter(({ open }) => !open)
          .map(({ round, own }) => (
            <details key={round}>
              <summary>Round {round}</summary>
              {cards(own)}
            </details>
          ))}
      </div>
    </>
  );
}
