"use client";

import { type ReactNode, useEffect, useId, useRef } from "react";
import { showDate } from "@/lib/dates/local-date";
import type { Question } from "@/lib/web/send/rescoring";
import { MovedFigures } from "./moved-figures";

/** The page stays as it is underneath, so nothing typed is lost whatever the answer. */
export default function RescoringDialog({ rescoring, answer }: Question): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const { games } = rescoring;
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={() => answer(false)}
      className="m-auto max-h-[calc(100dvh-1rem)] w-[calc(100%-1rem)] max-w-2xl flex-col rounded-xl border border-line bg-surface text-ink backdrop:bg-black/50 open:flex"
    >
      {/* It takes the focus, so that one Enter too many on a traveler agrees to nothing. */}
      <div tabIndex={0} className="space-y-4 overflow-y-auto p-4 outline-none">
        <h2 id={titleId}>Other figures would move too</h2>
        <p>
          An earlier version of Topboard published {games.length > 1 ? "these games" : "this game"},
          and this version scores some things differently. With your change, the results would be:
        </p>
        {games.map((preview) => (
          <section key={preview.gameId}>
            <h3>
              {preview.title}, {showDate(preview.date, "medium")}
            </h3>
            <MovedFigures preview={preview} />
          </section>
        ))}
      </div>
      <div className="flex flex-wrap gap-2 border-t border-line p-3 *:grow">
        <button className="btn btn-primary" onClick={() => answer(true)}>
          Save and publish
        </button>
        <button className="btn" onClick={() => dialog.current?.close()}>
          Not now
        </button>
      </div>
    </dialog>
  );
}
