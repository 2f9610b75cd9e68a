import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { addMonths, showMonth } from "@/lib/dates/month";

export type View = "list" | "month";

const VIEWS: [View, string][] = [
  ["list", "List"],
  ["month", "Month"],
];

/** Steps through the months, and switches between the list and the wall calendar. */
export function MonthNav({
  path,
  month,
  view,
}: {
  path: string;
  month: string;
  view: View;
}): ReactNode {
  const step = (months: number, icon: ReactNode): ReactNode => (
    <Link
      href={`${path}?month=${addMonths(month, months)}&view=${view}`}
      aria-label={showMonth(addMonths(month, months))}
      className="btn px-3"
    >
      {icon}
    </Link>
  );
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <div className="flex items-center justify-between gap-3 max-sm:w-full">
        {step(-1, <ChevronLeft aria-hidden />)}
        <h2 className="text-center sm:min-w-48">{showMonth(month)}</h2>
        {step(1, <ChevronRight aria-hidden />)}
      </div>
      <nav
        aria-label="View"
        className="flex gap-1 rounded-xl bg-sunken p-1 max-sm:w-full print:hidden"
      >
        {VIEWS.map(([name, label]) => (
          <Link
            key={name}
            href={`${path}?month=${month}&view=${name}`}
            aria-current={name === view ? "true" : undefined}
            className="btn flex-1 border-transparent bg-transparent text-muted aria-[current]:border-edge aria-[current]:bg-surface aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
    </div>
  );
}
