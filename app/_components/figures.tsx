import type { ReactNode } from "react";

/** A row of headline figures, each under its name. */
export function Figures({
  figures,
}: {
  figures: [name: ReactNode, value: ReactNode][];
}): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {figures.map(([name, value], index) => (
        <div key={index} className="card p-3">
          <dt className="text-xs text-muted sm:text-sm">{name}</dt>
          <dd className="text-xl font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
