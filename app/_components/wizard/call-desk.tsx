"use client";

/**
 * From choosing the board to saving the ruling, all on the device. One kept copy of the page
 * serves every address, so the query is read only in the browser.
 */
import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { type Desk, wizardSetup } from "@/lib/calls/desk";
import { BARE_CALL } from "@/lib/calls/kinds";
import { newId } from "@/lib/web/new-id";
import { Live } from "../live";
import { BoardPicker } from "./board-picker";
import { NO_BOARD } from "./device-link";
import { GameWizard } from "./game-wizard";
import { useInBrowser } from "./kept-draft";
import { Unfinished } from "./unfinished";

function Visit(props: { desk: Desk; callId: string | null; seatingId: string }): ReactNode {
  const { desk, seatingId } = props;
  const [callId] = useState(() => props.callId ?? newId());
  const setup = useMemo(() => wizardSetup(desk, callId, seatingId), [desk, callId, seatingId]);
  return <GameWizard setup={setup} />;
}

/** `callId` is for a page about one saved call. */
export function CallDesk({ desk, callId }: { desk: Desk; callId?: string }): ReactNode {
  const query = useSearchParams();
  if (!useInBrowser()) return <h1 className="sr-only">Director call</h1>;

  const call = desk.calls.find(({ id }) => id === callId);
  const seatingId =
    query.get("seating") ?? (call && call.kind !== BARE_CALL ? (call.seatingId ?? NO_BOARD) : null);
  if (
    seatingId === NO_BOARD ||
    (seatingId && desk.record.lines.some(({ id }) => id === seatingId))
  ) {
    return (
      <Visit
        key={seatingId}
        desk={desk}
        seatingId={seatingId}
        callId={callId ?? query.get("call")}
      />
    );
  }
  return (
    <BoardPicker desk={desk} board={Number(query.get("board"))} call={call}>
      <Live gameId={desk.gameId} version={desk.version} />
      {!callId && <Unfinished desk={desk} />}
    </BoardPicker>
  );
}
