import type { ReactNode } from "react";
import { Field, Select } from "@/app/_components/fields";
import { Link } from "@/app/_components/link";
import { titleOfKind, SCORE_CORRECTION } from "@/lib/calls/kinds";
import { PROCEDURES } from "@/lib/laws/catalog";

const KINDS = [...PROCEDURES.map(({ kind }) => kind), SCORE_CORRECTION]
  .map((kind) => ({ value: kind, label: titleOfKind(kind) }))
  .sort((a, b) => a.label.localeCompare(b.label));

interface Props {
  search: Record<string, string>;
  directors: { id: string; name: string }[];
}

export function SearchForm({ search, directors }: Props): ReactNode {
  const who = directors.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <form
      role="search"
      className="card grid grid-cols-2 items-end gap-3 md:grid-cols-4 print:hidden"
    >
      <Field label="From" name="from" type="date" defaultValue={search.from} />
      <Field label="To" name="to" type="date" defaultValue={search.to} />
      <Field
        label="Board"
        name="board"
        type="number"
        min={1}
        max={999}
        defaultValue={search.board}
      />
      <Field label="Law" name="law" placeholder="64 or 27B1a" defaultValue={search.law} />
      <Select
        label="Kind"
        name="kind"
        defaultValue={search.kind}
        options={[{ value: "", label: "Any" }, ...KINDS]}
      />
      <Select
        label="Director"
        name="director"
        defaultValue={search.director}
        options={[{ value: "", label: "Anyone" }, ...who]}
      />
      <button className="btn btn-primary">Search</button>
      {Object.keys(search).length > 0 && (
        <Link href="/direct/rulings" className="btn">
          Show all
        </Link>
      )}
    </form>
  );
}
