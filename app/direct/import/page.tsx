import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/page-frame";
import { requireRole } from "@/lib/club/context";
import { load } from "@/lib/web/context";
import { Importer } from "./importer";

export const metadata: Metadata = { title: "Import results" };

export default async function ImportPage(): Promise<ReactNode> {
  await load((ctx) => requireRole(ctx, "director"));
  return (
    <Page
      title="Import results"
      lead="An imported game is like any other: it takes corrections and rulings."
      back={{ href: "/direct", label: "Direct a game" }}
    >
      <Importer />
    </Page>
  );
}
