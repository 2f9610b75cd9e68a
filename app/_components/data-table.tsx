import type { ReactNode } from "react";

/** Takes `thead` and `tbody`; give a cell of figures the class `num`. Too wide, it scrolls. */
export function DataTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-xl border border-line bg-surface"
    >
      <table className="data-table">
        <caption className="sr-only">{label}</caption>
        {children}
      </table>
    </div>
  );
}
