import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Notice } from "@/app/_components/notice";
import { Page } from "@/app/_components/page-frame";
import { scoringOverview } from "@/lib/club/scoring/overview";
import { load } from "@/lib/web/context";
import { Alongside } from "./alongside";
import { Handicaps } from "./handicaps";
import { Method } from "./method";
import { Rating } from "./rating";
import { Strats } from "./strats";

export const metadata: Metadata = { title: "Scoring" };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function ScoringPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const overview = await load((ctx) => scoringOverview(ctx, id));
  const { game, settings } = overview;
  return (
    <Page
      title="Scoring"
      lead="You can change any of this at any time. No result is lost."
      back={{ href: `/direct/${game.id}`, label: "Game" }}
      narrow
    >
      {game.status === "published" && (
        <Notice tone="warn">This game is published. A change here corrects it at once.</Notice>
      )}
      <Strats {...overview} />
      <Method {...overview} />
      <Rating {...overview} />
      {settings.method === "matchpoints" && <Handicaps {...overview} />}
      <Alongside {...overview} />
    </Page>
  );
}
