/** The draw we suggest, the ways to change it, and the button that shows it to the room. */
import type { ReactNode } from "react";
import { Check, Select } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Section } from "@/app/_components/page-frame";
import type { TeamsOverview } from "@/lib/club/swiss/overview";
import { showPoints } from "@/lib/games/figures";
import { contestantsById } from "@/lib/games/names";
import { type Proposal, teamsIn } from "@/lib/games/swiss/swiss-round";
import { writeDraw } from "@/lib/games/swiss/draw-text";
import { teamTitle } from "@/lib/games/swiss/wording";
import { listInWords } from "@/lib/movement/wording";
import { postDrawAction } from "./actions";
import { Hidden } from "./hidden";

interface Props {
  overview: TeamsOverview;
  proposal: Proposal;
  lot?: string;
}

export function NextDraw({ overview, proposal, lot }: Props): ReactNode {
  const { game, plan, standings } = overview;
  const { round, draw, warnings } = proposal;
  const teams = contestantsById(plan.contestants);
  const text = writeDraw(plan, draw);
  const here = `/direct/${game.id}/swiss`;
  const short = round === plan.movements[0]?.rounds;
  const groups = [
    ...draw.matches.map((ids) => ({ ids, note: "" })),
    ...draw.threeWays.map((ids) => ({
      ids,
      note: short
        ? "Three-way, in two half matches"
        : `Three-way, in rounds ${round} and ${round + 1}`,
    })),
    ...(draw.bye === null ? [] : [{ ids: [draw.bye], note: "Bye" }]),
  ];
  const drawn = new Set(groups.flatMap(({ ids }) => ids));
  const present = teamsIn(plan, round);
  const busy = present.filter(({ id }) => !drawn.has(id)).map(({ label }) => label);
  const options = present
    .filter(({ id }) => drawn.has(id))
    .map((team) => ({ value: team.label, label: teamTitle(team) }));
  const pointsOf = (id: string): string =>
    showPoints(standings.find(({ contestant }) => contestant === id)?.points ?? 0);

  return (
    <Section title={`Draw for round ${round}`}>
      <div className="card space-y-4 border-l-6 border-l-accent">
        <ul aria-label="The draw" className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3">
          {groups.map(({ ids, note }) => (
            <li key={ids.join()} className="rounded-lg bg-sunken px-4 py-2">
              {note && <p className="text-sm text-muted">{note}</p>}
              {ids.map((id) => (
                <p key={id} className="flex justify-between gap-3">
                  <span className="min-w-0 font-semibold">{teamTitle(teams.get(id))}</span>{" "}
                  {round > 1 && <span className="whitespace-nowrap">{pointsOf(id)} VP</span>}
                </p>
              ))}
            </li>
          ))}
        </ul>
        {busy.length > 0 && (
          <p className="text-muted">Teams {listInWords(busy)} finish their three-way.</p>
        )}
        <Form key={`${round} ${text}`} action={postDrawAction}>
          <Hidden gameId={game.id} round={round} draw={text} />
          {warnings.length > 0 && (
            <Notice tone="warn">
              {warnings.map((warning) => (
                <p key={warning}>{warning}</p>
              ))}
              <Check name="despiteWarnings" label="Use this draw anyway" required />
            </Notice>
          )}
          <Submit>Post round {round}</Submit>
        </Form>
        <details>
          <summary>Change the draw</summary>
          <div className="space-y-4">
            <form action={here} className="grid items-end gap-3 sm:grid-cols-[1fr_1fr_auto]">
              <Hidden round={round} draw={text} />
              <Select label="Swap" name="swap" options={options} />
              <Select
                label="With"
                name="with"
                options={options}
                defaultValue={options.at(-1)?.value}
              />
              <button className="btn">Swap them</button>
            </form>
            <div className="flex flex-wrap gap-2">
              {round === 1 ? (
                <>
                  <Link href={`${here}?round=1&lot=${(Number(lot) || 0) + 1}`} className="btn">
                    Draw lots again
                  </Link>
                  <Link href={`${here}?round=1&lot=seeded`} className="btn">
                    Seed by masterpoints
                  </Link>
                </>
              ) : (
                <Link href={`${here}?round=${round}`} className="btn">
                  Pair by score again
                </Link>
              )}
            </div>
          </div>
        </details>
      </div>
    </Section>
  );
}
