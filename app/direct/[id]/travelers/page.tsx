import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Empty, Page } from "@/app/_components/page-frame";
import { travelerSheets } from "@/lib/club/games/travelers";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { HiddenBoards } from "./hidden-boards";
import { Travelers } from "./travelers";

export const metadata: Metadata = { title: "Travelers" };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Query;
}

export default async function TravelersPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const sheets = await load((ctx) => travelerSheets(ctx, id));
  if (sheets.lines.length > 0) {
    return <Travelers initial={sheets} firstBoard={Number((await queryOf(searchParams)).board)} />;
  }
  return (
    <Page title="Travelers">
      <Empty>
        {sheets.hiddenBoards.length > 0 ? (
          <HiddenBoards gameId={id} />
        ) : (
          <>
            <p>The travelers are filled in with the pair numbers once the game has started.</p>
            <Link href={`/direct/${id}`} className="btn btn-primary">
              Start the game
            </Link>
          </>
        )}
      </Empty>
    </Page>
  );
}
