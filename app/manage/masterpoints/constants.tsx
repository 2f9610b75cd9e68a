import type { ReactNode } from "react";
import {
  CONSTANT_GROUPS,
  CONSTANT_LABELS,
  type Constant,
  type ConstantKey,
  DEFAULT_MASTERPOINT_TABLE,
  type MasterpointTable,
} from "@/lib/scoring/masterpoints/table";

function Row({ name, constant }: { name: ConstantKey; constant: Constant }): ReactNode {
  const original = DEFAULT_MASTERPOINT_TABLE.constants[name].value;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
      <div className="min-w-0 flex-1 basis-56">
        <label htmlFor={name}>{CONSTANT_LABELS[name]}</label>{" "}
        {!constant.confirmed && <span className="badge badge-warn">Not confirmed</span>}
        {constant.value !== original && (
          <span className="block text-sm text-muted">Topboard came with {original}.</span>
        )}
      </div>
      <div className="flex items-center gap-4">
        <input
          id={name}
          name={name}
          inputMode="decimal"
          defaultValue={constant.value}
          className="input w-24 text-right"
        />
        <label className="flex min-h-12 cursor-pointer items-center gap-2 text-sm">
          <input type="checkbox" name={`${name}:confirmed`} defaultChecked={constant.confirmed} />
          Confirmed<span className="sr-only">: {CONSTANT_LABELS[name]}</span>
        </label>
      </div>
    </li>
  );
}

/** Every constant, folded into groups that say how many of theirs are in doubt. */
export function Constants({ table }: { table: MasterpointTable }): ReactNode {
  return (
    <div className="divide-y divide-line rounded-xl border border-line bg-surface">
      {Object.entries(CONSTANT_GROUPS).map(([title, rows]) => {
        const keys = Object.keys(rows) as ConstantKey[];
        const doubtful = keys.filter((key) => !table.constants[key].confirmed).length;
        return (
          <details key={title} className="px-4 py-1">
            <summary>
              {title}{" "}
              {doubtful > 0 && <span className="badge badge-warn">{doubtful} not confirmed</span>}
            </summary>
            <ul className="divide-y divide-line">
              {keys.map((key) => (
                <Row
                  key={key + JSON.stringify(table.constants[key])}
                  name={key}
                  constant={table.constants[key]}
                />
              ))}
            </ul>
          </details>
        );
      })}
    </div>
  );
}
