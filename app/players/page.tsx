import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Empty, Page } from "@/app/_components/page-frame";
import { PlayerLink } from "@/app/_components/player-link";
import { findPlayers, type PublicPlayer, surnameOf } from "@/lib/club/history/public-players";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";

export const metadata: Metadata = {
  title: "Players",
  description: "Find your name and every game you have played.",
};

/** Keeps the order given. A search's best matches come first, under no letter. */
function byInitial(players: PublicPlayer[], searched: boolean): [string, PublicPlayer[]][] {
  const groups = new Map<string, PublicPlayer[]>();
  for (const player of players) {
    const letter = searched ? "" : surnameOf(player.name).normalize("NFD").charAt(0).toUpperCase();
    groups.set(letter, [...(groups.get(letter) ?? []), player]);
  }
  return [...groups];
}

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
        <div className="rows">
          {byInitial(players, query !== "").map(([letter, group]) => (
            <div key={letter} className="flex gap-4 py-1!">
              {letter && <h2 className="w-6 shrink-0 leading-12 text-muted">{letter}</h2>}
              <ul className="grid min-w-0 flex-1 gap-x-4 sm:grid-cols-2 lg:grid-cols-4">
                {group.map((player) => (
                  <li key={player.id}>
                    <PlayerLink player={player} className="flex min-h-12 items-center" />
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      )}
    </Page>
  );
}
