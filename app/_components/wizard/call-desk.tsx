"use client";

/**
 * From choosing the board to saving the ruling, all on the device. One kept copy of the page
 * serves every address, so the query is read only in the browser.
 */
import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { SIDES } from "@/lib/bridge/seat";
import { type Desk, wizardSetup } from "@/lib/calls/desk";
import { BARE_CALL } from "@/lib/calls/kinds";
import { useInBrowser } from "@/lib/web/kept/use-kept";
import { newId } from "@/lib/web/new-id";
import { Live } from "../live";
import { Notice } from "../notice";
import { BoardPicker } from "./board-picker";
import { CarriedCall, NO_BOARD } from "./device-link";
import { GameWizard } from "./game-wizard";
import { Unfinished } from "./unfinished";

function Visit(props: { desk: Desk; callId: string | null; seatingId: string }): ReactNode {
  const { desk, seatingId } = props;
  const [newCallId] = useState(newId);
  const callId = props.callId ?? newCallId;
  const side = useSearchParams().get("side");
  const about = SIDES.find((each) => each === side);
  const setup = useMemo(
    () => ({ ...wizardSetup(desk, callId, seatingId), about }),
    [desk, callId, seatingId, about],
  );
  return (
    <GameWizard key={callId} setup={setup} unfinished={<Unfinished desk={desk} on={setup} />} />
  );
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
  const carried = query.get("call");
  return (
    <CarriedCall value={carried}>
      <BoardPicker desk={desk} board={Number(query.get("board"))} call={call}>
        <Live gameId={desk.gameId} version={desk.version} />
        {seatingId && carried && (
          <Notice tone="warn">
            A repair has taken this call&apos;s board off its table. Your answers are kept: choose
            the board that they are about.
          </Notice>
        )}
        {!callId && <Unfinished desk={desk} />}
      </BoardPicker>
    </CarriedCall>
  );
}
