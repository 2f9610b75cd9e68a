import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Check } from "@/app/_components/fields";
import { Submit } from "@/app/_components/form";
import { Empty, Page } from "@/app/_components/page-frame";
import { versionOf } from "@/lib/club/edits";
import {
  AWARD_COLORS,
  type AwardRow,
  type AwardSheet,
  awardSheet,
  awardValues,
} from "@/lib/club/scoring/official-awards";
import { showTotal } from "@/lib/games/figures";
import { titleOf } from "@/lib/games/names";
import { load } from "@/lib/web/context";
import { setOfficialAwardsAction } from "../actions";
import { ContestantName } from "../contestant-name";
import { GameForm } from "../game-form";

export const metadata: Metadata = { title: "Masterpoint awards" };

interface Props {
  params: Promise<{ id: string }>;
}

function Award({ row, sheet }: { row: AwardRow; sheet: AwardSheet }): ReactNode {
  const { contestant, standing, estimate } = row;
  const { id, officialAward } = contestant;
  const title = titleOf(contestant, sheet.teams);
  const color = officialAward?.color ?? sheet.usualColor;
  const estimated = estimate ? `estimate ${estimate.amount.toFixed(2)}` : "no estimate";
  return (
    <li>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <ContestantName
          contestant={contestant}
          teams={sheet.teams}
          note={`${showTotal(standing)} · ${estimated}`}
        />
        <div className="flex gap-2 max-sm:w-full">
          <input
            name={`amount:${id}`}
            aria-label={`Official award for ${title}`}
            inputMode="decimal"
            placeholder="Official"
            defaultValue={officialAward?.amount.toFixed(2)}
            className="input w-28 text-right"
          />
          <select
            name={`color:${id}`}
            aria-label={`Color for ${title}`}
            defaultValue={color}
            className="input w-32"
          >
            {[...new Set([...AWARD_COLORS, color])].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
      </div>
      {estimate && (
        <details className="-mb-2 text-sm">
          <summary>How was this worked out?</summary>
          <ol className="list-decimal space-y-1 pb-3 pl-6">
            {estimate.working.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </details>
      )}
    </li>
  );
}

export default async function AwardsPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const sheet = await load((ctx) => awardSheet(ctx, id));
  const { rows } = sheet;
  return (
    <Page
      title="Masterpoint awards"
      lead="Ours are estimates. When the ACBL's figures come, type them in to replace ours."
      back={{ href: `/direct/${id}/scoring`, label: "Scoring" }}
      narrow
    >
      {rows?.length ? (
        <GameForm
          gameId={id}
          action={setOfficialAwardsAction}
          base={versionOf(awardValues(rows.map(({ contestant }) => contestant)))}
        >
          <ul className="rows">
            {rows.map((row) => (
              <Award key={row.contestant.id} row={row} sheet={sheet} />
            ))}
          </ul>
          <Check
            name="complete"
            label="Everyone left empty won nothing"
            hint="Otherwise an empty box keeps our estimate."
          />
          <Submit>Save official awards</Submit>
        </GameForm>
      ) : (
        <Empty>
          {rows
            ? "Awards appear here once results have been entered."
            : "You are playing, so the awards stay hidden until the game is over."}
        </Empty>
      )}
    </Page>
  );
}
