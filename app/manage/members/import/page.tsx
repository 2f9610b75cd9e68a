import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/page-frame";
import { requireRole } from "@/lib/club/context";
import { load } from "@/lib/web/context";
import { BACK_TO_MEMBERS } from "../back";
import { RosterForm } from "./roster-form";

export const metadata: Metadata = { title: "Import a roster" };

export default async function ImportRosterPage(): Promise<ReactNode> {
  await load((ctx) => requireRole(ctx, "manager"));
  return (
    <Page
      title="Import a roster"
      lead="New people are added and the rest are updated. No one is removed, and you see it all first."
      back={BACK_TO_MEMBERS}
      narrow
    >
      <RosterForm />
    </Page>
  );
}
