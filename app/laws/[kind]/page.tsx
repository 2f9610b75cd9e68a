import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/page-frame";
import { PublicWizard } from "@/app/_components/wizard/public-wizard";
import { plainProgress } from "@/lib/calls/plain-answers";
import { PUBLIC_PROCEDURES, sharedFacts, sharePath } from "@/lib/calls/share";
import type { Procedure } from "@/lib/laws/engine/procedure";
import type { Query } from "@/lib/web/query";
import { PlainWizard } from "./plain-wizard";

interface Props {
  params: Promise<{ kind: string }>;
  searchParams: Query;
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
  const query = await props.searchParams;
  const sent = typeof query.facts === "string" ? sharedFacts(query.facts) : null;
  const progress = plainProgress(sent ?? { kind }, sent && [query.answer ?? []].flat());
  if (progress.step.step === "done") redirect(sharePath(progress.facts));
  return (
    <Page title={title} back={{ href: "/laws", label: "Something else happened" }} narrow>
      <noscript>
        <PlainWizard {...progress} />
      </noscript>
      <PublicWizard kind={kind} />
    </Page>
  );
}
