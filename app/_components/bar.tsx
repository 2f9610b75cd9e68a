import type { ReactNode } from "react";

/** A bar for a table cell that also gives the figure, so a chart is its own table form. */
export function Bar({ percent, midline }: { percent: number; midline?: boolean }): ReactNode {
  const low = midline && percent < 50;
  return (
    <span
      aria-hidden
      className="relative block h-3 min-w-10 rounded-sm bg-sunken [print-color-adjust:exact]"
    >
      <span
        className={`block h-full rounded-sm ${low ? "bg-edge" : "bg-accent"}`}
        style={{ width: `${Math.min(100, Math.max(0, percent))}%` }}
      />
      {midline && <span className="absolute -inset-y-0.5 left-1/2 w-px bg-ink" />}
    </span>
  );
}
