import type { ReactNode } from "react";

/** A hidden field for each property. */
export function Hidden(values: Record<string, string | number>): ReactNode {
  return Object.entries(values).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}
