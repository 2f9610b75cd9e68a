import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/page-frame";
import { PublicWizard } from "@/app/_components/wizard/public-wizard";
import { PUBLIC_PROCEDURES } from "@/lib/calls/share";
import type { Procedure } from "@/lib/laws/engine/procedure";

interface Props {
  params: Promise<{ kind: string }>;
}

async function procedureOf({ params }: Props): Promise<Procedure> {
  const { kind } = await params;
  return PUBLIC_PROCEDURES.find((procedure) => procedure.kind === kind) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await procedureOf(props)).title };
}

export default async function ProcedurePage(props: Props): Promise<ReactNode> {
  const { kind, title } = await procedureOf(props);
  return (
    <Page title={title} back={{ href: "/laws", label: "Something else happened" }} narrow>
      <noscript>The questions need JavaScript. The lessons and shared rulings do not.</noscript>
      <PublicWizard kind={kind} />
    </Page>
  );
}
