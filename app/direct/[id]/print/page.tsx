import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { type Tile, Tiles } from "@/app/_components/tiles";
import { directedGame } from "@/lib/club/games/directed-game";
import { isTeamGame } from "@/lib/games/plan";
import { load } from "@/lib/web/context";
import type { PrintProps } from "./print-out";

export const metadata: Metadata = { title: "Print-outs" };

const TABLE_CARDS: Tile = {
  href: "table-cards",
  title: "Table cards",
  text: "A page for each table, with the code that lets a phone score there.",
};

const FOR_PAIRS: Tile[] = [
  {
    href: "guide-cards",
    title: "Guide cards",
    text: "A slip for each pair: where to go each round.",
  },
  {
    href: "travelers",
    title: "Travelers",
    text: "A slip for each board, with the pairs filled in.",
  },
  { href: "boards", title: "Board layout", text: "Where the boards start, and where they go." },
];

const RECAP: Tile = {
  href: "recap",
  title: "Recap",
  text: "The ranking, the awards and every board.",
};

export default async function PrintOutsPage({ params }: PrintProps): Promise<ReactNode> {
  const { id } = await params;
  const { plan } = await load((ctx) => directedGame(ctx, id));
  const linked = (tiles: Tile[]): Tile[] =>
    tiles.map((tile) => ({ ...tile, href: `/direct/${id}/print/${tile.href}` }));
  const hasTables = plan.seatings.some((seating) => seating.table !== null);
  return (
    <Page title="Print-outs" lead="Each fits Letter and A4 paper.">
      {hasTables && (
        <Section title="Before play">
          <Tiles tiles={linked([TABLE_CARDS, ...(isTeamGame(plan) ? [] : FOR_PAIRS)])} />
        </Section>
      )}
      {plan.seatings.length > 0 || plan.matches.length > 0 ? (
        <Section title="After play">
          <Tiles tiles={linked([RECAP])} />
        </Section>
      ) : (
        <Empty>
          <p>There is nothing to print until the players have their seats.</p>
          <Link href={`/direct/${id}/movement`} className="btn btn-primary">
            {isTeamGame(plan) ? "Draw the first round" : "Choose the movement"}
          </Link>
        </Empty>
      )}
    </Page>
  );
}
