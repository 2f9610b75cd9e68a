"use client";

import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { travelerDraftsKey, unsavedBoards } from "@/lib/device/traveler-draft";
import { TRAVELER_DRAFTS } from "@/lib/stored/browser-director";
import { useKept } from "@/lib/web/kept/use-kept";

/** The server cannot warn of what only this device knows. `children` is the all-clear. */
export function UnsavedResults(props: { gameId: string; children: ReactNode }): ReactNode {
  const { gameId, children } = props;
  const [drafts] = useKept(TRAVELER_DRAFTS, travelerDraftsKey(gameId));
  const boards = unsavedBoards(drafts ?? {});
  if (boards.length === 0) return children;
  return (
    <Notice tone="warn">
      <p>A result typed on this device is not saved, and would be left out.</p>
      {boards.map((board) => (
        <Link key={board} href={`/direct/${gameId}/travelers?board=${board}`} className="btn mr-2">
          Finish board {board}
        </Link>
      ))}
    </Notice>
  );
}
