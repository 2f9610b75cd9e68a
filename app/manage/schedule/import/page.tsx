import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/page-frame";
import { today } from "@/lib/club/club";
import { gameChoices } from "@/lib/club/schedule/calendar";
import { load } from "@/lib/web/context";
import { backToCalendar } from "../back";
import { Importer } from "./importer";

export const metadata: Metadata = { title: "Import a schedule" };

export default async function ImportSchedulePage(): Promise<ReactNode> {
  const choices = await load(gameChoices);
  const date = await load(today);
  return (
    <Page
      title="Import a schedule"
      lead="Nothing is added until you have checked the preview."
      back={backToCalendar()}
      narrow
    >
      <Importer choices={choices} year={date.slice(0, 4)} />
    </Page>
  );
}
