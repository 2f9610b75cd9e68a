import type { ReactNode } from "react";

export function Instructions({ steps }: { steps: string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-1 pl-5">
      {steps.map((step, index) => (
        <li key={index}>{step}</li>
      ))}
    </ul>
  );
}
