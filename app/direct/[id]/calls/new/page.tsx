import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GameWizard } from "@/app/_components/wizard/game-wizard";
import { boardChoices } from "@/lib/club/rulings/board-choices";
import { wizardSetup } from "@/lib/club/rulings/wizard";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { BoardPicker, NO_BOARD } from "../board-picker";

export const metadata: Metadata = { title: "New director call" };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Query;
}

export default async function NewCallPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { seating, board } = await queryOf(searchParams);
  if (!seating) {
    const choices = await load((ctx) => boardChoices(ctx, id));
    return <BoardPicker gameId={id} path={`/direct/${id}/calls/new`} {...{ choices, board }} />;
  }
  const seatingId = seating === NO_BOARD ? undefined : seating;
  const setup = await load((ctx) => wizardSetup(ctx, id, { seatingId }));
  return <GameWizard key={seating} setup={setup} />;
}
