import type { ReactNode } from "react";
import { Notice } from "@/app/_components/notice";
import { showAcblNumber } from "@/lib/bridge/acbl-number";
import type { RosterPreview } from "@/lib/club/members/import-roster";
import { showDate } from "@/lib/dates/local-date";
import type { RosterPerson } from "@/lib/formats/roster/person";
import { showMoney } from "@/lib/money/cents";

/** For someone new a "no" is the default, and not worth showing. */
function inWords(listed: Partial<RosterPerson>, isNew: boolean): string {
  const either = (value: boolean | undefined, yes: string, no: string): string | false =>
    value ? yes : value === false && !isNew && no;
  const { acblNumber, lifeMaster = false, masterpoints, paidUntil, balance } = listed;
  return [
    listed.email,
    listed.phone,
    acblNumber ? showAcblNumber(acblNumber, lifeMaster) : lifeMaster && "Life Master",
    masterpoints !== undefined && `${masterpoints} masterpoints`,
    paidUntil && `dues through ${showDate(paidUntil, "medium")}`,
    balance && `opening balance ${showMoney(balance)}`,
    either(listed.visitor, "visitor", "member"),
    either(listed.stationary, "stationary", "not stationary"),
    either(listed.acblLapsed, "ACBL dues lapsed", "ACBL dues paid"),
    listed.hidden && "name hidden",
    listed.unsubscribed && "no email",
    listed.note && `note: ${listed.note}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function People({
  title,
  count,
  rows,
}: {
  title: string;
  count: number;
  rows: [string, string][];
}): ReactNode {
  if (count === 0) return null;
  return (
    <section className="space-y-2">
      <h2>
        {title}: {count}
      </h2>
      <ul tabIndex={0} aria-label={title} className="rows max-h-96 overflow-y-auto *:py-2">
        {rows.map(([name, details], at) => (
          <li key={at}>
            {name} <span className="block text-sm text-muted">{details}</span>
          </li>
        ))}
        {count > rows.length && <li className="text-muted">And {count - rows.length} more.</li>}
      </ul>
    </section>
  );
}

export function Preview({ preview }: { preview: RosterPreview }): ReactNode {
  const { columns, otherSheets, counts, added, changed, warnings } = preview;
  return (
    <div className="space-y-6">
      <section className="space-y-2">
        <h2>Columns</h2>
        <ul className="flex flex-wrap gap-2">
          {columns.map(({ heading, meaning }, at) => (
            <li key={at} className={`badge whitespace-normal ${meaning ? "badge-good" : ""}`}>
              {heading}
              {meaning?.toLowerCase() !== heading.toLowerCase() && ` → ${meaning ?? "not used"}`}
            </li>
          ))}
        </ul>
      </section>
      {otherSheets.length > 0 && (
        <Notice tone="warn">
          Only one sheet is read. To import {otherSheets.join(" or ")}, save it as a file of its
          own.
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <ul tabIndex={0} aria-label="To check" className="max-h-72 space-y-2 overflow-y-auto">
            {warnings.map(({ line, message }, at) => (
              <li key={at}>
                Line {line}: {message}
              </li>
            ))}
            {counts.warnings > warnings.length && (
              <li>And {counts.warnings - warnings.length} more.</li>
            )}
          </ul>
        </Notice>
      )}
      <People
        title="To add"
        count={counts.added}
        rows={added.map((listed) => [listed.name, inWords(listed, true)])}
      />
      <People
        title="To update"
        count={counts.changed}
        rows={changed.map(({ name, changes }) => [name, inWords(changes, false)])}
      />
      {counts.unchanged > 0 && <p>Already up to date: {counts.unchanged}.</p>}
    </div>
  );
}
