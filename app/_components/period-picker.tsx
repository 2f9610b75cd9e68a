import type { ReactNode } from "react";
import { type Period, showPeriod } from "@/lib/club/history/period";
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
    <div>
      <p className="font-semibold">{showPeriod(period)}</p>
      <details key={period.from + period.to} className="print:hidden">
        <summary>Change the dates</summary>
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
    </div>
  );
}
