/** Rows for the things that wait on the director. */
import type { ReactNode } from "react";
import { Check } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Suited } from "@/app/_components/suited";
import { describeResult, type TableResult } from "@/lib/bridge/result";
import type { HeldResult, RoomOverview } from "@/lib/club/room/overview";
import { authorName } from "@/lib/games/author";
import { currentEntries, hasMoved, HOLD_REASONS } from "@/lib/games/entries";
import { explainLine } from "@/lib/games/explain-line";
import { contestantsById, tableName } from "@/lib/games/names";
import type { Seating } from "@/lib/games/plan";
import type { OddResult } from "@/lib/games/room/odd-results";
import { confirmResultAction, settleHeldAction } from "./actions";

function inWords(result: TableResult | null): string {
  return result ? describeResult(result) : "no result";
}

function locationOf({ sections }: RoomOverview, line: Seating): string {
  return line.table === null
    ? `Board ${line.board}`
    : `${tableName(line, sections)}, board ${line.board}`;
}

function pairsOf({ state }: RoomOverview, { ns, ew }: Seating): string {
  const contestants = contestantsById(state.record.contestants);
  return [ns, ew].map((id) => contestants.get(id)?.label ?? "?").join("\u00a0v\u00a0");
}

export function HeldRow({
  room,
  held: { entry, seating, line, ruled },
}: {
  room: RoomOverview;
  held: HeldResult;
}): ReactNode {
  const moved = line !== undefined && hasMoved(seating, line);
  return (
    <li className="space-y-2">
      <h3>
        <span className="badge badge-warn">Held</span> {locationOf(room, seating)},{" "}
        {pairsOf(room, seating)}
      </h3>
      <p className="text-sm text-muted">{entry.heldReason && HOLD_REASONS[entry.heldReason]}</p>
      <p>
        <Suited>{`${authorName(entry, room.sections)} sent: ${inWords(entry.result)}.`}</Suited>
        <br />
        {line && <Suited>{`Now scored: ${explainLine(line) ?? inWords(line.result)}.`}</Suited>}
      </p>
      {moved && (
        <p className="font-semibold">
          That line is now board {line.board}, {pairsOf(room, line)}. Ask the table what it played
          before you use this.
        </p>
      )}
      {!line && (
        <p>
          That meeting is no longer in the movement. If it was played, undo the change or record it
          under{" "}
          <Link href={`/direct/${room.state.game.id}/repairs`} className="link">
            Repairs
          </Link>
          , and then enter the result.
        </p>
      )}
      <Form action={settleHeldAction} className="flex flex-wrap gap-2">
        <input type="hidden" name="gameId" value={room.state.game.id} />
        <input type="hidden" name="entryId" value={entry.id} />
        {ruled && (
          <fieldset className="basis-full">
            <legend className="text-sm text-muted">If you use what was sent:</legend>
            <Check type="radio" name="rulings" value="keep" label="Keep the ruling" />
            <Check type="radio" name="rulings" value="withdraw" label="Withdraw the ruling" />
          </fieldset>
        )}
        <Submit name="decision" value="dismiss" className="btn">
          {line && (line.result || ruled) ? "Keep what is scored" : "Dismiss"}
        </Submit>
        {line && (
          <Submit name="decision" value="accept" className="btn">
            {moved ? `Use it for board ${line.board}, ${pairsOf(room, line)}` : "Use what was sent"}
          </Submit>
        )}
      </Form>
    </li>
  );
}

export function OddRow({
  room,
  odd: { line, reason },
}: {
  room: RoomOverview;
  odd: OddResult;
}): ReactNode {
  const { game, entries } = room.state;
  return (
    <li className="flex flex-wrap items-center justify-between gap-2">
      <div className="flex-1 basis-72">
        <h3>
          <span className="badge">Looks wrong</span> {locationOf(room, line)}
        </h3>
        <p>
          <Suited>{`${inWords(line.result)}. ${reason}`}</Suited>
        </p>
      </div>
      <Form action={confirmResultAction} className="flex flex-wrap gap-2">
        <input type="hidden" name="gameId" value={game.id} />
        <input type="hidden" name="entryId" value={currentEntries(entries).get(line.id)?.id} />
        <Link href={`/direct/${game.id}/travelers?board=${line.board}`} className="btn">
          Correct it
        </Link>
        <Submit className="btn">It is right</Submit>
      </Form>
    </li>
  );
}
