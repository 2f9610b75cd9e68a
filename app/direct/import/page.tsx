import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/page-frame";
import { listQuestions } from "@/lib/club/imports/questions";
import { load } from "@/lib/web/context";
import { Importer } from "./importer";
import { Questions } from "./questions";

export const metadata: Metadata = { title: "Import results" };

export default async function ImportPage(): Promise<ReactNode> {
  const questions = await load(listQuestions);
  return (
    <Page
      title="Import results"
      lead="An imported game is like any other: it takes corrections and rulings."
      back={{ href: "/direct", label: "Direct a game" }}
    >
      <Importer namesToCheck={questions.length} />
      <div id="names">
        <Questions questions={questions} />
      </div>
    </Page>
  );
}
