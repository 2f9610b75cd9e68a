import type { KeyboardEvent, ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Suited } from "@/app/_components/suited";
import { resultScore, showResult } from "@/lib/bridge/result";
import { showScore } from "@/lib/bridge/score";
import type { TravelerLine, TravelerSheets } from "@/lib/club/games/travelers";
import type { TravelerDraft } from "@/lib/device/traveler-draft";
import { explainLine } from "@/lib/games/explain-line";
import { showPoints } from "@/lib/games/figures";
import { tableName } from "@/lib/games/names";
import { typedOf } from "./use-drafts";

interface Props {
  sheets: TravelerSheets;
  line: TravelerLine & { waiting?: boolean };
  ready: boolean;
  draft?: TravelerDraft;
  onType: (text: string) => void;
  onKey: (event: KeyboardEvent<HTMLInputElement>) => void;
  onLeave: () => void;
  onDecide: (rulings: "keep" | "withdraw" | null) => void;
}

export function inputId(line: TravelerLine): string {
  return `result-${line.id}`;
}

function Readout({ line }: Pick<Props, "line">): ReactNode {
  const { result, nsPoints, ewPoints, waiting } = line;
  const score = result && resultScore(result, line.vulnerable);
  return (
    <p className="flex flex-wrap items-center gap-x-3">
      {result && result.kind !== "score" && (
        <span>
          <Suited>{showResult(result)}</Suited>
        </span>
      )}
      {score !== null && (
        <span className={line.ruled ? "text-muted line-through" : "font-semibold"}>
          {showScore(score)}
        </span>
      )}
      {waiting && <span className="badge badge-warn">Waiting</span>}
      {!waiting && nsPoints !== null && (
        <span className="text-sm text-muted">
          {showPoints(nsPoints)} / {showPoints(ewPoints)}
        </span>
      )}
    </p>
  );
}

export function TravelerRow({
  sheets,
  line,
  ready,
  draft,
  onType,
  onKey,
  onLeave,
  onDecide,
}: Props): ReactNode {
  const [ns, ew] = [line.ns, line.ew].map((id) => sheets.contestants[id]);
  const pairs = `${ns?.label} v ${ew?.label}`;
  const base = `/direct/${sheets.gameId}`;
  return (
    <li className="space-y-2 py-2! focus-within:bg-accent-soft">
      <div className="grid grid-cols-[1fr_7.5rem] items-center gap-x-3 md:grid-cols-[7rem_9rem_1fr_auto]">
        <label
          htmlFor={inputId(line)}
          className="font-semibold"
          title={`${ns?.names} v ${ew?.names}`}
        >
          {pairs}
          {line.round !== null && (
            <span className="block text-xs font-normal text-muted">
              Round {line.round}
              {line.table !== null && ` · ${tableName(line, sheets.sections)}`}
            </span>
          )}
        </label>
        <input
          id={inputId(line)}
          className="input uppercase disabled:opacity-50"
          disabled={!ready}
          value={draft?.text ?? typedOf(line.result)}
          onChange={(event) => onType(event.target.value)}
          onKeyDown={onKey}
          onFocus={(event) => event.target.select()}
          onBlur={onLeave}
          aria-invalid={Boolean(draft?.error)}
          aria-describedby={draft?.error ? `${inputId(line)}-error` : undefined}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="next"
        />
        <Readout line={line} />
        <Link
          href={`${base}/calls/new?seating=${line.id}`}
          aria-label={`Ruling for ${pairs}`}
          className="btn btn-quiet justify-self-end"
        >
          Ruling
        </Link>
      </div>
      {draft?.error && (
        <p id={`${inputId(line)}-error`} role="alert" className="font-semibold text-danger">
          {draft.error}
        </p>
      )}
      {line.ruling && (
        <p className="rounded-lg bg-warn-soft px-3 py-2 text-sm">
          <Suited>{line.ruling}</Suited>
        </p>
      )}
      {draft?.asking && (
        <div
          role="group"
          aria-label="The ruling on this result"
          className="flex flex-wrap items-center gap-2"
        >
          <p className="basis-full font-semibold">
            Not saved yet. Does the ruling still apply to the corrected result?
          </p>
          <p className="basis-full">
            <Suited>{`If you keep it: ${explainLine({ ...line, ...draft.asking }) ?? "no score"}`}</Suited>
          </p>
          <button autoFocus className="btn" onClick={() => onDecide("keep")}>
            Keep the ruling
          </button>
          <button className="btn" onClick={() => onDecide("withdraw")}>
            Withdraw the ruling
          </button>
          <button className="btn btn-quiet" onClick={() => onDecide(null)}>
            Cancel
          </button>
        </div>
      )}
      {line.held && (
        <Link href={`${base}/tables`} className="link block font-semibold">
          A different result is held for your decision
        </Link>
      )}
      {line.history.length > 0 && (
        <details className="text-sm">
          <summary>History</summary>
          <ol className="list-decimal pl-6">
            {line.history.map((step, index) => (
              <li key={index}>
                <Suited>{step}</Suited>
              </li>
            ))}
          </ol>
        </details>
      )}
    </li>
  );
}
