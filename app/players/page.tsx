import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Empty, Page } from "@/app/_components/page-frame";
import { PlayerLink } from "@/app/_components/player-link";
import { findPlayers } from "@/lib/club/history/public-players";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";

export const metadata: Metadata = { title: "Players" };

export default async function PlayersPage({
  searchParams,
}: {
  searchParams: Query;
}): Promise<ReactNode> {
  const query = (await queryOf(searchParams)).q?.trim() ?? "";
  const players = await load((ctx) => findPlayers(ctx, query));
  return (
    <Page
      title="Players"
      lead={
        !query &&
        "Everyone who has played in the last year, by surname. Search to find earlier players."
      }
      back={{ href: "/results", label: "Results" }}
    >
      <form role="search" className="flex max-w-xl items-end gap-3">
        <Field label="Name" name="q" type="search" defaultValue={query} className="flex-1" />
        <button className="btn btn-primary">Search</button>
      </form>
      {players.length === 0 ? (
        <Empty>
          {query
            ? "No one by that name has played here."
            : "Players appear here after their first game."}
        </Empty>
      ) : (
        <ul className="card py-2 sm:columns-2 lg:columns-3">
          {players.map((player) => (
            <li key={player.id} className="break-inside-avoid">
              <PlayerLink player={player} className="flex min-h-12 items-center" />
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}
