import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GameWizard } from "@/app/_components/wizard/game-wizard";
import { BARE_CALL } from "@/lib/calls/kinds";
import { boardChoices } from "@/lib/club/rulings/board-choices";
import { wizardSetup } from "@/lib/club/rulings/wizard";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { BoardPicker, NO_BOARD } from "../../board-picker";

export const metadata: Metadata = { title: "Director call" };

interface Props {
  params: Promise<{ id: string; callId: string }>;
  searchParams: Query;
}

export default async function RulePage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id, callId } = await params;
  const { seating, board } = await queryOf(searchParams);
  const seatingId = seating === NO_BOARD ? undefined : seating;
  const setup = await load((ctx) => wizardSetup(ctx, id, { callId, seatingId }));
  if (setup.call?.kind === BARE_CALL && !seating) {
    const choices = await load((ctx) => boardChoices(ctx, id, callId));
    const path = `/direct/${id}/calls/${callId}/rule`;
    return <BoardPicker gameId={id} {...{ path, choices, board }} />;
  }
  return <GameWizard key={`${seating} ${setup.call?.baseId}`} setup={setup} />;
}
