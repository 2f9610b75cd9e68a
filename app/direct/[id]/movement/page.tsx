import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Empty, Page } from "@/app/_components/page-frame";
import { directedGame } from "@/lib/club/games/directed-game";
import { movementChoices, playHasBegun } from "@/lib/club/movement/choose";
import { isTeamGame } from "@/lib/games/plan";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { Chooser } from "./chooser";
import { Seated } from "./seated";

export const metadata: Metadata = { title: "Movement" };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Query;
}

export default async function MovementPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const query = await queryOf(searchParams);
  const state = await load((ctx) => directedGame(ctx, id));
  const { game, plan } = state;
  if (isTeamGame(plan)) redirect(`/direct/${id}/swiss`);
  if (game.status === "cancelled") {
    return (
      <Page title="Movement">
        <Empty>This game is canceled, so it needs no movement.</Empty>
      </Page>
    );
  }
  const begun = playHasBegun(state);
  const seated = plan.seatings.length > 0;
  if (seated && (begun || query.pairs === undefined)) {
    return <Seated gameId={id} plan={plan} begun={begun} />;
  }
  const choices = await load((ctx) => movementChoices(ctx, id, query));
  return <Chooser gameId={id} choices={choices} seated={seated} />;
}
