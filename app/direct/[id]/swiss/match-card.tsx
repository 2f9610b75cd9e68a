import type { ReactNode } from "react";
import { Check, Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { matchPath } from "@/app/games/[id]/_parts/match-path";
import type { MatchProgress, TeamsOverview } from "@/lib/club/swiss/overview";
import { showPoints } from "@/lib/games/figures";
import { contestantsById } from "@/lib/games/names";
import {
  describeImpPenalties,
  describeMargin,
  describeMatch,
  teamNumber,
  teamTitle,
} from "@/lib/games/swiss/wording";
import { nameRuns } from "@/lib/movement/wording";
import { marginAction } from "./actions";
import { Hidden } from "./hidden";

interface Props {
  overview: TeamsOverview;
  progress: MatchProgress;
}

export function MatchCard({ overview: { game, plan }, progress }: Props): ReactNode {
  const { match, result, entered, ruledBoards, claims, base } = progress;
  const teams = contestantsById(plan.contestants);
  const [home, away] = [teams.get(match.home), teams.get(match.away ?? "")];
  const names = [teamNumber(home), teamNumber(away)] as const;
  const reported = result?.reportedImps;
  const unsettled = reported !== undefined && ruledBoards.length > 0;
  const notes = [
    ...(result ? [] : claims).map(
      ({ team, imps }) =>
        `${teamNumber(teams.get(team))} reports: ${describeMargin(imps, ...names)}.`,
    ),
    reported !== undefined &&
      !result?.byMargin &&
      reported !== (result?.homeImps ?? 0) + (result?.penaltyImps?.home ?? 0) &&
      `The margin given was: ${describeMargin(reported, ...names)}. The boards count instead.`,
  ].filter((note) => typeof note === "string");
  const sides = [
    { team: home, points: result?.homeVictoryPoints },
    { team: away, points: result?.awayVictoryPoints },
  ];
  const status = result
    ? describeMatch(result, ...names)
    : `${entered} of ${2 * match.boards.length} results are in`;

  return (
    <li
      aria-label={away ? names.join(" against ") : `${names[0]}, bye`}
      className="card space-y-2 sm:p-4"
    >
      <p className="flex flex-wrap justify-between gap-x-3 text-sm text-muted">
        {away ? nameRuns("Board", match.boards) : "Bye"}
        {match.threeWay && " · Three-way"}
        {unsettled ? (
          <span className="badge badge-warn">Check the margin</span>
        ) : result ? (
          <span className="badge badge-good">Scored</span>
        ) : (
          claims.length > 0 && (
            <span className="badge badge-warn">
              {claims.length > 1 ? "Teams disagree" : "Not confirmed"}
            </span>
          )
        )}
      </p>
      <div>
        {sides.map(
          ({ team, points }) =>
            team && (
              <p key={team.id} className="flex justify-between gap-3 font-semibold">
                <span className="min-w-0">{teamTitle(team)}</span>{" "}
                {points != null && (
                  <span className="whitespace-nowrap">{showPoints(points)} VP</span>
                )}
              </p>
            ),
        )}
      </div>
      {away && (
        <p>
          <Link href={matchPath(game.id, match)} className="link">
            {status}
          </Link>
        </p>
      )}
      {result?.penaltyImps && (
        <p className="text-sm text-muted">{describeImpPenalties(result.penaltyImps, ...names)}</p>
      )}
      {unsettled && (
        <Notice tone="warn">
          <p>
            A ruling on {nameRuns("board", ruledBoards)} cannot change a margin by itself. Correct
            the margin below, or type the boards.
          </p>
          <Form action={marginAction} base={base}>
            <Hidden
              gameId={game.id}
              matchId={match.id}
              outcome={reported === 0 ? "tie" : reported > 0 ? "home" : "away"}
              imps={Math.abs(reported)}
            />
            <Submit className="btn">The margin already allows for it</Submit>
          </Form>
        </Notice>
      )}
      {notes.length > 0 && (
        <Notice tone="warn">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {away && (!result || result.byMargin) && (
        <details key={reported}>
          <summary>{result ? "Correct the margin" : "Type the margin"}</summary>
          <Form action={marginAction} base={base} className="space-y-3">
            <Hidden gameId={game.id} matchId={match.id} />
            {ruledBoards.length > 0 && (
              <p className="text-sm">Allow for the ruling on {nameRuns("board", ruledBoards)}.</p>
            )}
            {result?.penaltyImps && (
              <p className="text-sm">Leave out the penalty: it is taken off for you.</p>
            )}
            <fieldset>
              <legend className="sr-only">Who won</legend>
              <Check type="radio" name="outcome" value="home" label={`${names[0]} won`} required />
              <Check type="radio" name="outcome" value="away" label={`${names[1]} won`} />
              <Check type="radio" name="outcome" value="tie" label="A tie" />
              {(result ?? claims.length > 0) && (
                <Check type="radio" name="outcome" value="clear" label="No result yet" />
              )}
            </fieldset>
            <div className="flex items-end gap-3">
              <Field label="By how many IMPs?" name="imps" inputMode="numeric" autoComplete="off" />
              <Submit>Save</Submit>
            </div>
          </Form>
        </details>
      )}
    </li>
  );
}
