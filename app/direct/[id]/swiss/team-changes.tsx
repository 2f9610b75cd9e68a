/** Teams that come late or leave early. */
import type { ReactNode } from "react";
import { Field, Select } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { versionOf } from "@/lib/club/edits";
import type { TeamsOverview } from "@/lib/club/swiss/overview";
import { creditValues } from "@/lib/club/swiss/rounds";
import { hasSeat } from "@/lib/games/line-up";
import { contestantsById } from "@/lib/games/names";
import { byesOpenTo } from "@/lib/games/swiss/late-teams";
import { roundsOfReturn } from "@/lib/games/swiss/withdrawal";
import { showImps, teamNumber, teamTitle } from "@/lib/games/swiss/wording";
import { creditAction, reinstateAction, seatLateAction, withdrawAction } from "./actions";
import { Hidden } from "./hidden";

interface Props {
  overview: TeamsOverview;
}

const ROW = "grid items-end gap-3 sm:grid-cols-[1fr_1fr_auto]";

/** What can be done for each team that has checked in since the draw. */
export function LateTeams({ overview }: Props): ReactNode {
  const { game, plan, roundInPlay, nextRound, proposal } = overview;
  if (plan.matches.length === 0 || proposal) return null;
  const teams = contestantsById(plan.contestants);
  return plan.contestants.map((team) => {
    const [bye] = byesOpenTo(plan, team.id, roundInPlay);
    if (team.withdrawnFrom || (hasSeat(plan, team.id) && !bye)) return null;
    return (
      <Notice key={team.id} tone="warn">
        <p>
          {teamTitle(team)} has no match.{" "}
          {nextRound !== null && `It will be in the draw for round ${nextRound}. `}
          {!bye && "To seat it sooner, take back the round and draw again."}
        </p>
        {bye && (
          <Form action={seatLateAction}>
            <Hidden gameId={game.id} team={team.id} round={bye.round} />
            <Submit>
              Play {teamNumber(teams.get(bye.home))}, which has the bye in round {bye.round}
            </Submit>
          </Form>
        )}
      </Notice>
    );
  });
}

export function BarredTeams({ overview }: Props): ReactNode {
  return overview.barred.map((team) => (
    <Notice key={team.id} tone="warn">
      {teamTitle(team)} is suspended or disqualified, but is still due to play. If it is leaving,
      withdraw it under “A late or leaving team”.
    </Notice>
  ));
}

export function TeamChanges({
  overview: { game, plan, matches, roundInPlay, nextRound },
}: Props): ReactNode {
  const rounds = Array.from({ length: plan.movements[0]?.rounds ?? 0 }, (_, index) => index + 1);
  const options = plan.contestants.map((team) => ({ value: team.id, label: teamTitle(team) }));
  const started = new Set(matches.filter((each) => each.started).map(({ match }) => match.id));
  const credited = plan.contestants.filter(({ adjustment }) => adjustment);
  return (
    <div className="max-w-3xl space-y-6 pb-2">
      <p>
        <Link href={`/direct/${game.id}/check-in`} className="link">
          Check in a late team
        </Link>
        , and it joins the next draw.
      </p>
      <Form action={creditAction} base={versionOf(creditValues(plan))} className={ROW}>
        <Hidden gameId={game.id} />
        <Select
          label="Team to credit"
          name="team"
          options={options}
          defaultValue={options.at(-1)?.value}
        />
        <Field
          label="Victory points for missed rounds"
          name="points"
          inputMode="decimal"
          autoComplete="off"
        />
        <Submit className="btn">Credit</Submit>
        {credited.length > 0 && (
          <p className="col-span-full text-sm text-muted">
            Now:{" "}
            {credited
              .map((team) => `${teamNumber(team)} ${showImps(team.adjustment ?? 0)}`)
              .join(", ")}
            .
          </p>
        )}
      </Form>
      <Form
        key={nextRound ?? roundInPlay}
        action={withdrawAction}
        className={ROW}
        confirm="Withdraw this team? Each match that it will not finish, a three-way included, becomes a bye for its opponents."
      >
        <Hidden gameId={game.id} />
        <Select label="Team that is leaving" name="team" options={options} />
        <Select
          label="First round it misses"
          name="round"
          defaultValue={nextRound ?? Math.min(roundInPlay + 1, rounds.length)}
          options={rounds.map((value) => ({ value, label: `Round ${value}` }))}
        />
        <Submit className="btn btn-danger">Withdraw</Submit>
      </Form>
      {plan.contestants.map(
        (team) =>
          team.withdrawnFrom && (
            <Form key={team.id} action={reinstateAction} className={ROW}>
              <Hidden gameId={game.id} team={team.id} />
              <p className="sm:pb-3">
                {teamTitle(team)} is out from round {team.withdrawnFrom}.
              </p>
              <Select
                label="First round it plays again"
                name="round"
                options={roundsOfReturn(plan, started, team.id).map((value) => ({
                  value,
                  label: `Round ${value}`,
                }))}
              />
              <Submit className="btn">Bring it back</Submit>
            </Form>
          ),
      )}
    </div>
  );
}
