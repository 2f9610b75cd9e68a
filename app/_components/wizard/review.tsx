/** What saving a ruling would do, shown before it is saved. */
import { type ReactNode, useMemo } from "react";
import { countTricks, describeResult } from "@/lib/bridge/result";
import { type InForce, resultToEnter, withRuling } from "@/lib/calls/effects";
import { showSides } from "@/lib/calls/location";
import { previewRows } from "@/lib/calls/preview";
import { cautions, type WizardSetup } from "@/lib/calls/desk";
import { sectionCount, tableName } from "@/lib/games/names";
import type { Line } from "@/lib/games/record";
import { bearsOnMargin } from "@/lib/games/swiss/margin-rulings";
import { scoreTeams } from "@/lib/games/standings/score-teams";
import { DataTable } from "../data-table";
import { Check } from "../fields";
import { Notice } from "../notice";
import { Suited } from "../suited";
import type { CallInHand } from "./use-call";

interface Props {
  setup: WizardSetup;
  line: Line;
  call: CallInHand;
  ruling: InForce;
}

function OtherTables({ setup: { record }, line, call: { work, update } }: Props): ReactNode {
  const others = record.lines.filter(({ id, board }) => board === line.board && id !== line.id);
  const without = (id: string): string[] => work.alsoAt.filter((each) => each !== id);
  return (
    <fieldset className="card">
      <legend className="px-2 font-semibold">Who else played this version?</legend>
      {others.map((other) => (
        <Check
          key={other.id}
          label={showSides(record, other)}
          hint={[
            other.round && `Round ${other.round}`,
            tableName(other, sectionCount(record.lines)),
          ]
            .filter(Boolean)
            .join(" · ")}
          checked={work.alsoAt.includes(other.id)}
          onChange={({ target }) =>
            update({
              alsoAt: target.checked ? [...without(other.id), other.id] : without(other.id),
            })
          }
        />
      ))}
    </fieldset>
  );
}

function BeforeAndAfter({ setup, line, call, ruling }: Props): ReactNode {
  const { record, maySeeRanking, later } = setup;
  const { callId, alsoAt } = call.work;
  const rows = useMemo(() => {
    const after = withRuling(record, { callId, seatingId: line.id, alsoAt, later }, ruling);
    return previewRows(record, after, line.id, maySeeRanking);
  }, [record, callId, line.id, alsoAt, later, ruling, maySeeRanking]);
  if (rows.every(({ before, after }) => before === after)) {
    return <p className="text-muted">The score on this board does not change.</p>;
  }
  return (
    <DataTable label="Before and after the ruling">
      <thead>
        <tr>
          <td />
          <th className="num">Before</th>
          <th className="num">After</th>
        </tr>
      </thead>
      <tbody className="text-sm sm:text-base">
        {rows.map(({ label, before, after }) => (
          <tr key={label}>
            <th scope="row" className="font-normal">
              {label}
            </th>
            <td className="num whitespace-normal! text-muted">{before}</td>
            <td
              className={`num whitespace-normal! ${after === before ? "text-muted" : "font-semibold"}`}
            >
              {after}
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

function EntryNotice({ line, ruling }: Props): ReactNode {
  const result = resultToEnter(line.result, ruling);
  if (!result) return null;
  const text = line.result
    ? `Saving also corrects the table result from ${describeResult(line.result)} to ${describeResult(result)}.`
    : `Saving also enters the table result as played: ${describeResult(result)}. The players need not enter it.`;
  return (
    <Notice tone={line.result ? "warn" : "info"}>
      <Suited>{text}</Suited>
    </Notice>
  );
}

/** Players who know the Law sometimes enter the count with the transfer already in it. */
function CountNotice({ line, call, ruling }: Props): ReactNode {
  const transfers = ruling.adjustments.some(({ kind }) => kind === "transfer");
  if (!transfers || line.result?.kind !== "played" || call.work.draft.answered.includes("tricks")) {
    return null;
  }
  return (
    <p className="text-sm text-muted">
      This takes the {countTricks(line.result.tricks)} entered as won at the table. If the players
      had already moved tricks, change that answer below.
    </p>
  );
}

/** A margin has no boards for a ruling to change. A playing director is not told of margins. */
function MarginNotice({ setup: { record, maySeeRanking }, line, call, ruling }: Props): ReactNode {
  const result = resultToEnter(line.result, ruling) ?? line.result;
  if (line.match === undefined || !bearsOnMargin({ result }, ruling)) return null;
  const { callId, alsoAt } = call.work;
  const after = scoreTeams(withRuling(record, { callId, seatingId: line.id, alsoAt }, ruling));
  const match = after.matches.find((each) => each.match === line.match);
  if (maySeeRanking ? !match?.byMargin : match?.complete) return null;
  return (
    <Notice tone="warn">
      {maySeeRanking
        ? "This match was scored by its margin, so"
        : "If this match is scored by its margin,"}{" "}
      the ruling will not change its victory points. After saving, open Rounds and correct the
      margin, or say that it already allows for this.
    </Notice>
  );
}

export function Review(props: Props): ReactNode {
  const fouled = props.ruling.adjustments.some(({ kind }) => kind === "fouled");
  return (
    <>
      {cautions(props.setup, props.ruling).map((text) => (
        <Notice key={text} tone="warn">
          <Suited>{text}</Suited>
        </Notice>
      ))}
      <MarginNotice {...props} />
      {fouled && <OtherTables {...props} />}
      {props.setup.maySeeBoard ? (
        <BeforeAndAfter {...props} />
      ) : (
        <Notice>You have yet to play this board, so its scores are not shown.</Notice>
      )}
      <CountNotice {...props} />
      <EntryNotice {...props} />
    </>
  );
}
