import type { ReactNode } from "react";

export interface Column {
  key: string;
  label: string;
  /** The label in full, for a screen reader. */
  title: string;
  value: number;
}

/** A column chart that is also a list of its figures. Too many to fit, it scrolls. */
export function Columns({ label, columns }: { label: string; columns: Column[] }): ReactNode {
  const most = Math.max(1, ...columns.map(({ value }) => value));
  return (
    <figure className="card min-w-0 space-y-2 sm:p-4">
      <figcaption className="font-semibold">{label}</figcaption>
      <ol
        aria-label={label}
        tabIndex={0}
        className="relative flex overflow-x-auto text-center text-xs"
      >
        {columns.map(({ key, label, title, value }) => (
          <li key={key} className="min-w-7 flex-1">
            <span className="sr-only">{title}: </span>
            <span className="flex h-40 flex-col items-center justify-end border-b border-edge">
              {value}
              <span
                className="w-3/5 max-w-10 shrink-0 rounded-t bg-accent [print-color-adjust:exact]"
                style={{ height: `${(value / most) * 85}%` }}
              />
            </span>
            <span aria-hidden className="text-muted">
              {label}
            </span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
