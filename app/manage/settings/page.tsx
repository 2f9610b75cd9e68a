import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClubFields } from "@/app/_components/club-fields";
import { Check, Field, Select } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Page } from "@/app/_components/page-frame";
import { getClub, settingsOf } from "@/lib/club/club";
import { requireRole } from "@/lib/club/context";
import { versionOf } from "@/lib/club/edits";
import { load } from "@/lib/web/context";
import { BACK_TO_MANAGE } from "../back";
import { saveSettingsAction } from "./actions";

export const metadata: Metadata = { title: "Club settings" };

const PERIODS = [
  { value: 30, label: "30 minutes" },
  { value: 1440, label: "24 hours" },
  { value: 2880, label: "2 days" },
  { value: 10080, label: "A week" },
];

export default async function SettingsPage(): Promise<ReactNode> {
  await load((ctx) => requireRole(ctx, "manager"));
  const club = await load(getClub);
  return (
    <Page title="Club settings" back={BACK_TO_MANAGE} narrow>
      <Form action={saveSettingsAction} base={versionOf(settingsOf(club))} className="space-y-6">
        <section className="card space-y-4">
          <h2>The club</h2>
          <ClubFields club={club} />
        </section>
        <section className="card space-y-4">
          <h2>Games</h2>
          <Select
            label="Scoring rules"
            name="rules"
            defaultValue={club.rules}
            hint="For new games. A game already started keeps its own."
            options={[
              { value: "acbl", label: "ACBL: 1 matchpoint a win" },
              { value: "ebu", label: "EBU: 2 matchpoints a win" },
            ]}
          />
          <Select
            label="Correction period"
            name="correctionMinutes"
            defaultValue={club.correctionMinutes}
            hint="How long after results are published a player may ask for a correction or appeal."
            options={PERIODS}
          />
          <Field
            label="Share of the boards needed to be ranked (%)"
            name="minimumPlayed"
            type="number"
            min={0}
            max={100}
            defaultValue={club.minimumPlayed}
            hint="A pair that leaves early or comes late, and plays less, gets a score but no place or masterpoints. For games whose check-in has not begun."
            required
          />
          <Check
            label="Show a table the traveler once it has played the board"
            name="showTravelers"
            defaultChecked={club.showTravelers}
          />
        </section>
        <Submit>Save settings</Submit>
      </Form>
    </Page>
  );
}
