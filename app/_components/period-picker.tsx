import type { ReactNode } from "react";
import type { Period } from "@/lib/club/history/period";
import { showDate } from "@/lib/dates/local-date";
import { Field } from "./fields";
import { Link } from "./link";

interface Props {
  period: Period;
  years: number[];
  /** The rest of the page's query, to be kept. */
  keep?: Record<string, string>;
}

export function PeriodPicker({ period, years, keep = {} }: Props): ReactNode {
  return (
    <details key={period.from + period.to}>
      <summary>
        {showDate(period.from, "medium")} to {showDate(period.to, "medium")}: change
      </summary>
      <div className="card space-y-4">
        <div className="flex flex-wrap gap-2">
          {years.map((year) => (
            <Link
              key={year}
              href={`?${new URLSearchParams({ ...keep, year: String(year) })}`}
              className="btn"
            >
              {year}
            </Link>
          ))}
        </div>
        <form className="flex flex-wrap items-end gap-3">
          {Object.entries(keep).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <Field label="From" name="from" type="date" defaultValue={period.from} />
          <Field label="To" name="to" type="date" defaultValue={period.to} />
          <button className="btn btn-primary">Show these dates</button>
        </form>
      </div>
    </details>
  );
}
