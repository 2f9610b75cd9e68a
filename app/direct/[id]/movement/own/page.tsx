import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Page, Section } from "@/app/_components/page-frame";
import { listOwnMovements } from "@/lib/club/movement/own-movements";
import { load } from "@/lib/web/context";
import { importAction, removeAction } from "../actions";

export const metadata: Metadata = { title: "The club's own movements" };

const EXAMPLE = `round,table,ns,ew,boards
1,1,4,1,1 to 8
1,2,2,3,1 to 8
2,1,4,2,9 to 16
2,2,3,1,9 to 16
3,1,4,3,17 to 24
3,2,1,2,17 to 24
`;

interface Props {
  params: Promise<{ id: string }>;
}

export default async function OwnMovementsPage({ params }: Props): Promise<ReactNode> {
  const chooser = `/direct/${(await params).id}/movement`;
  const movements = await load(listOwnMovements);
  return (
    <Page
      title="The club's own movements"
      lead="Copy your printed cards into a spreadsheet once, and every later game can use them."
      back={{ href: chooser, label: "Movement" }}
      narrow
    >
      <Form action={importAction} reset className="card space-y-4">
        <h2>Import a movement</h2>
        <p>Give each table a row for each round, as in this two-table Howell:</p>
        <pre className="rounded-lg bg-sunken p-3 text-sm">{EXAMPLE}</pre>
        <a
          href={`data:text/csv,${encodeURIComponent(EXAMPLE)}`}
          download="movement.csv"
          className="link inline-flex min-h-12 items-center"
        >
          Download it to start from
        </a>
        <Field label="File" hint="CSV or Excel." name="file" type="file" required />
        <Field label="Name" hint="Leave it empty to use the file's." name="name" maxLength={60} />
        <Submit>Import</Submit>
      </Form>
      {movements.length > 0 && (
        <Section title="Imported">
          <ul className="rows">
            {movements.map(({ id, name, pairs, rounds, boardsPerRound }) => (
              <li key={id} className="flex flex-wrap items-center gap-2">
                <p className="min-w-40 flex-1">
                  <span className="block font-semibold">{name}</span>
                  {pairs.length} pairs, {rounds} rounds of {boardsPerRound}
                </p>
                <Link href={`${chooser}?pairs=${pairs.length}&sections=1`} className="btn">
                  Use<span className="sr-only"> {name}</span>
                </Link>
                <Form action={removeAction} confirm={`Remove "${name}"? Past games keep it.`}>
                  <Submit name="id" value={id} className="btn btn-danger">
                    Remove<span className="sr-only"> {name}</span>
                  </Submit>
                </Form>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Page>
  );
}
