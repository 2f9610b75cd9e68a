import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Page } from "@/app/_components/page-frame";
import { previewRemoval } from "@/lib/club/import/remove-import";
import { showDate } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";
import { removeImportAction } from "../../actions";

export const metadata: Metadata = { title: "Remove an imported game" };

export default async function RemoveImportPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const { game, obstacle, staysScheduled } = await load((ctx) => previewRemoval(ctx, id));
  return (
    <Page
      title="Remove an imported game"
      lead={`${game.title}, ${showDate(game.date, "medium")}`}
      back={{ href: "/direct/import", label: "Import results" }}
      narrow
    >
      {obstacle ? (
        <Notice tone="warn">{obstacle}</Notice>
      ) : (
        <Form action={removeImportAction} className="card space-y-4">
          <input type="hidden" name="gameId" value={id} />
          <p>
            Its results, deals and masterpoints are deleted, with any correction or ruling made
            since. This cannot be undone, but you can import the file again.
          </p>
          <p>
            {staysScheduled && "The game stays on the schedule, with no results. "}
            Any players that the file added stay on the roster.
          </p>
          <div className="flex flex-wrap gap-3">
            <Submit className="btn btn-danger">Remove these results</Submit>
            <Link href={`/direct/${id}`} className="btn">
              Keep the game
            </Link>
          </div>
        </Form>
      )}
    </Page>
  );
}
