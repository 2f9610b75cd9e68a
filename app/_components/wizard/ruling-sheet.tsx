/** A saved ruling, whole: the outcome, each step to it, and its history. It prints on one page. */
import type { ReactNode } from "react";
import { type CallStatus, needsDirector, STATUS_NAMES } from "@/lib/calls/status";
import type { HistoryItem } from "@/lib/club/calls/describe";
import { showInstant } from "@/lib/dates/local-date";
import { showLaws } from "@/lib/laws/engine/procedure";
import type { Step } from "@/lib/laws/engine/step";
import { Section } from "../page-frame";
import { Suited } from "../suited";
import { Trail, Verdict } from "./ruling-text";

/** With more steps than this, the print is made smaller to stay on one page. */
const LONG_TRAIL = 30;

export function CallBadge({ status }: { status: CallStatus }): ReactNode {
  const tone = needsDirector(status) ? "badge-warn" : status === "withdrawn" ? "" : "badge-good";
  return <span className={`badge ${tone}`}>{STATUS_NAMES[status]}</span>;
}

interface OutcomeProps {
  status?: CallStatus;
  summary: string;
  overtaken?: boolean;
  laws: string[];
  outcome: Step | null;
}

export function OutcomeCard({
  status,
  summary,
  overtaken,
  laws,
  outcome,
}: OutcomeProps): ReactNode {
  return (
    <div className="card space-y-3">
      <p className="text-sm text-muted">
        {status && <CallBadge status={status} />} {laws.length > 0 && showLaws(laws)}
      </p>
      {status === "withdrawn" && <p className="font-semibold">This no longer counts.</p>}
      {overtaken && (
        <p className="rounded-lg bg-warn-soft px-3 py-2 text-sm">
          The result was corrected after this ruling, and the ruling was kept. The heading gives the
          score now; the reasons are as they were given.
        </p>
      )}
      {summary && <Verdict summary={summary} step={outcome} />}
    </div>
  );
}

export function Why({ outcome, edition }: { outcome: Step | null; edition: string }): ReactNode {
  if (!outcome || outcome.trail.length === 0) return null;
  return (
    <Section title="Why?">
      <div className={outcome.trail.length > LONG_TRAIL ? "print:[zoom:0.75]" : ""}>
        <Trail
          trail={outcome.trail.filter((entry) => !("fact" in entry && entry.fact === "board"))}
        />
      </div>
      <p className="text-sm text-muted">
        Under the Laws of Duplicate Bridge, {edition.replace("-", " edition as amended in ")}.
      </p>
    </Section>
  );
}

export function History(props: { history: HistoryItem[]; timeZone: string }): ReactNode {
  if (props.history.length === 0) return null;
  return (
    <Section title="History">
      <ol className="rows print:*:py-1">
        {props.history.map(({ id, status, at, who, summary, note }) => (
          <li key={id} className="space-y-1">
            <p className="text-sm text-muted">
              <CallBadge status={status} /> {showInstant(at, props.timeZone)}
              {who && ` · ${who}`}
            </p>
            {summary && (
              <p>
                <Suited>{summary}</Suited>
              </p>
            )}
            {note && <p className="whitespace-pre-line">“{note}”</p>}
          </li>
        ))}
      </ol>
    </Section>
  );
}
