import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Notice } from "@/app/_components/notice";
import { Page } from "@/app/_components/page-frame";

export function CodeForm({ typed, error }: { typed?: string; error?: string }): ReactNode {
  return (
    <Page
      title="Score at your table"
      lead="Scan the square on the table's card, or type the code under it."
      narrow
    >
      {error && <Notice tone="error">{error}</Notice>}
      <form
        action="/t"
        className="space-y-4 [&_input]:text-2xl [&_input]:tracking-widest [&_input]:uppercase"
      >
        <Field
          label="Table code"
          name="code"
          defaultValue={typed}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          required
        />
        <button className="btn btn-primary">Open the table</button>
      </form>
    </Page>
  );
}
