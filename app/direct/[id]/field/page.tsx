import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { listFieldFiles } from "@/lib/club/scoring/field-files";
import { isTeamGame } from "@/lib/games/plan";
import { load } from "@/lib/web/context";
import { removeFieldFileAction } from "./actions";
import { Upload } from "./upload";

export const metadata: Metadata = { title: "Score with other clubs" };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function FieldPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { game, files } = await load((ctx) => listFieldFiles(ctx, id));
  return (
    <Page
      title="Score with other clubs"
      lead="For a STaC or an ACBL-wide game. Every club that played these deals is scored as one field, with our rulings. Our own club's result stays as it is."
      back={{ href: `/direct/${game.id}`, label: "Game" }}
      narrow
    >
      {isTeamGame(game) ? (
        <Empty>Only pairs games can be scored across clubs.</Empty>
      ) : (
        <Upload gameId={game.id} />
      )}
      {files.length > 0 && (
        <Section
          title="In the field with us"
          actions={
            <Link href={`/games/${game.id}/overall`} className="btn">
              See the overall result
            </Link>
          }
        >
          <ul className="rows">
            {files.map((file) => (
              <li key={file.id}>
                <Form action={removeFieldFileAction} className="flex flex-wrap items-center gap-3">
                  <input type="hidden" name="gameId" value={game.id} />
                  <input type="hidden" name="fileId" value={file.id} />
                  <p className="min-w-0 flex-1">
                    {file.club}
                    <span className="block text-sm text-muted">
                      {file.pairs} pairs · {file.fileName}
                    </span>
                  </p>
                  <Submit className="btn" aria-label={`Remove ${file.club}`}>
                    Remove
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
