"use client";

import { type ReactNode, useState } from "react";
import { findProcedures } from "@/lib/calls/finder";
import { PUBLIC_PROCEDURES } from "@/lib/calls/share";
import { PROCEDURES } from "@/lib/laws/catalog";
import { Field } from "../fields";
import { Link } from "../link";
import { Suited } from "../suited";

const TILE = "card block h-full w-full px-4 py-3 text-left hover:border-accent sm:px-4 sm:py-3";

/** The kinds of call by what players say, most common first. With no `onPick`, they are links. */
export function Finder({ onPick }: { onPick?: (kind: string) => void }): ReactNode {
  const [query, setQuery] = useState("");
  const procedures = onPick ? PROCEDURES : PUBLIC_PROCEDURES;
  const found = findProcedures(procedures, query);
  const shown = found.length > 0 ? found : findProcedures(procedures, "");
  return (
    <div className="space-y-3">
      <Field
        label="Search by what they say, or by Law"
        type="search"
        className="noscript:hidden"
        placeholder="didn't follow suit"
        autoComplete="off"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <p role="status" className="text-muted empty:hidden">
        {found.length === 0 && "Nothing matches those words, so here is every kind of call."}
      </p>
      <ul className="grid gap-2 sm:grid-cols-2">
        {shown.map(({ procedure: { kind, title, laws }, says }) => {
          const label = (
            <>
              <span className="flex items-baseline justify-between gap-3">
                <span className="font-semibold text-accent">{title}</span>{" "}
                <span className="max-w-28 shrink-0 text-right text-xs text-muted">
                  {/[-,]/.test(laws) ? "Laws" : "Law"} {laws}
                </span>
              </span>{" "}
              <span className="block text-sm">
                “<Suited>{says}</Suited>”
              </span>
            </>
          );
          return (
            <li key={kind}>
              {onPick ? (
                <button type="button" className={TILE} onClick={() => onPick(kind)}>
                  {label}
                </button>
              ) : (
                <Link href={`/laws/${kind}`} className={TILE}>
                  {label}
                </Link>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
