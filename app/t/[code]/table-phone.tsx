"use client";

import { Hand } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import type { TableView } from "@/lib/club/room/table-view";
import type { TableMatch } from "@/lib/club/room/table-matches";
import { BoardResult } from "./board-result";
import { MarginEntry } from "./margin-entry";
import { ResultEntry } from "./result-entry";
import { Round } from "./round";
import { Screen } from "./screen";
import { isLatePlay, type PhoneLine, useTable } from "./use-table";

const CALL_NOTES = {
  none: null,
  called: "The director has been called.",
  waiting: "The call has not gone through yet. Raise a hand and call aloud.",
};

export function TablePhone({ code, initial }: { code: string; initial: TableView }): ReactNode {
  const table = useTable(code, initial);
  const { view, sitting, sittings } = table;
  // `entering` is the line as it stood when tapping began, so a change meanwhile is never overwritten.
  const [open, setOpen] = useState<{ id: string; entering?: PhoneLine }>();
  const line = sittings.flatMap(({ lines }) => lines).find(({ id }) => id === open?.id);
  const entering = open?.entering;
  const [reporting, setReporting] = useState<TableMatch>();

  function screen(): ReactNode {
    if (table.refusal) {
      return (
        <Screen title="This code has stopped working">
          <p>{table.refusal}</p>
          <Link href="/t" className="btn btn-primary">
            Type another code
          </Link>
        </Screen>
      );
    }
    if (reporting) {
      return (
        <MarginEntry api={table.api} match={reporting} onClose={() => setReporting(undefined)} />
      );
    }
    if (entering) {
      return (
        <ResultEntry
          line={entering}
          onCancel={() => setOpen(undefined)}
          onConfirm={(result) => {
            table.enter(entering, result);
            setOpen({ id: entering.id });
          }}
        />
      );
    }
    if (line)
      return (
        <BoardResult
          line={line}
          onDone={() => setOpen(undefined)}
          onChange={() => setOpen({ id: line.id, entering: line })}
        />
      );
    if (!sitting)
      return <Screen title="No boards yet">This table has nothing to play at the moment.</Screen>;
    const toEnter = (each: PhoneLine): boolean => (!each.done && !each.held) || isLatePlay(each);
    return (
      <Round
        table={table}
        sitting={sitting}
        onReport={setReporting}
        onOpen={(each) => setOpen({ id: each.id, entering: toEnter(each) ? each : undefined })}
      />
    );
  }

  return (
    <div data-bare className="mx-auto max-w-md space-y-3 px-4 pb-8">
      <div className="flex items-center justify-between gap-2 border-b border-line py-2">
        <p className="leading-tight">
          <span className="block text-lg font-bold">{view.name}</span>
          <span className="text-xs text-muted">
            {table.connected ? view.title : "No connection"}
          </span>
        </p>
        <button
          className="btn shrink-0 px-3"
          onClick={() => table.callDirector(line ?? sitting?.lines.find((each) => !each.done))}
        >
          <Hand aria-hidden size={20} />
          Director, please
        </button>
      </div>
      {table.call !== "none" && (
        <Notice tone={table.call === "called" ? "good" : "warn"}>{CALL_NOTES[table.call]}</Notice>
      )}
      {view.over && !open && (
        <Link href={`/games/${view.gameId}`} className="btn btn-primary w-full">
          Play is over: see the results
        </Link>
      )}
      {screen()}
    </div>
  );
}
