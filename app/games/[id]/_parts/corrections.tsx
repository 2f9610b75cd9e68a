import type { ReactNode } from "react";
import { Section } from "@/app/_components/page-frame";
import { Suited } from "@/app/_components/suited";
import type { GameResults } from "@/lib/club/results/results";
import { showInstant } from "@/lib/dates/local-date";

/** Each publication that corrects the one before, with why it was made and what moved. */
export function Corrections({
  results,
  timeZone,
}: {
  results: GameResults;
  timeZone: string;
}): ReactNode {
  const corrections = results.publications.filter(({ reason }) => reason !== null);
  if (corrections.length === 0) return null;
  return (
    <Section title="Corrections">
      <ol id="corrections" className="rows">
        {corrections.map(({ number, createdAt, reason, changes }) => (
          <li key={number}>
            <p className="font-semibold">
              Publication {number}: {reason}
            </p>
            <p className="text-sm text-muted">{showInstant(createdAt, timeZone)}</p>
            <ul className="list-disc pl-5 text-sm">
              {changes.map((change, index) => (
                <li key={index}>
                  <Suited>{change}</Suited>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </Section>
  );
}
