/** A ruling in words: what follows from the Laws, and the answers that led there. */
import type { ReactNode } from "react";
import { showLaws } from "@/lib/laws/engine/procedure";
import type { Answered, Finding, Role, Step, TrailItem } from "@/lib/laws/engine/step";
import { Suited } from "../suited";
import { FigureView } from "./figure";

export const ROLE_NAMES: Record<Role, string | null> = {
  fact: null,
  choice: "Player's choice",
  judgment: "Director's judgment",
};

export function findingsIn(trail: TrailItem[]): Finding[] {
  return trail.filter((entry) => entry.type === "finding");
}

function FindingText({ finding: { text, laws } }: { finding: Finding }): ReactNode {
  return (
    <>
      <Suited>{text}</Suited>{" "}
      {laws.length > 0 && (
        <span className="badge badge-good whitespace-normal">{showLaws(laws)}</span>
      )}
    </>
  );
}

export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul className="space-y-2 empty:hidden">
      {findings.map((finding, index) => (
        <li key={index}>
          <FindingText finding={finding} />
        </li>
      ))}
    </ul>
  );
}

/** The outcome in one large line, with its pictures. */
export function Verdict({ summary, step }: { summary: string; step: Step | null }): ReactNode {
  const figures = step?.step === "done" ? (step.figures ?? []) : [];
  return (
    <>
      <p className={`leading-snug font-semibold ${summary.length > 70 ? "text-lg" : "text-2xl"}`}>
        <Suited>{summary}</Suited>
      </p>
      {figures.map((figure, index) => (
        <FigureView key={index} figure={figure} />
      ))}
    </>
  );
}

export function AnswerText({ entry }: { entry: Answered }): ReactNode {
  const role = ROLE_NAMES[entry.role];
  return (
    <span className="min-w-0">
      <span className="block text-sm text-muted print:mr-2 print:inline">
        <Suited>{entry.question}</Suited>
      </span>
      <span className="font-semibold">
        <Suited>{entry.answer}</Suited>
      </span>{" "}
      {role && <span className="badge">{role}</span>}
    </span>
  );
}

/** The body of "Why?": each fact and each finding, in the order they came. */
export function Trail({ trail }: { trail: TrailItem[] }): ReactNode {
  return (
    <ol className="rows overflow-hidden *:break-inside-avoid print:columns-2 print:text-sm print:*:py-1">
      {trail.map((entry, index) =>
        entry.type === "answer" ? (
          <li key={index}>
            <AnswerText entry={entry} />
          </li>
        ) : (
          <li key={index} className="border-l-4 border-l-accent">
            <FindingText finding={entry} />
          </li>
        ),
      )}
    </ol>
  );
}
