"use client";

import { type ReactNode, useState } from "react";
import { Select } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import type { GameChoices } from "@/lib/club/schedule/calendar";
import type { Preview } from "@/lib/club/schedule/import-preview";
import { optionsOf } from "../game-fields";
import { importAction } from "./actions";
import { type EditedRow, PreviewRowItem } from "./preview-row";

interface PreviewFormProps {
  preview: Preview;
  choices: GameChoices;
  onBack: () => void;
}

export function PreviewForm({ preview, choices, onBack }: PreviewFormProps): ReactNode {
  const [rows, setRows] = useState<EditedRow[]>(preview.rows);
  const taken = rows.filter(({ action }) => action !== "skip").length;
  const guessed = rows.filter(({ guesses }) => guesses.length > 0).length;
  return (
    <Form action={importAction}>
      <input type="hidden" name="rows" value={JSON.stringify(rows)} />
      <h2>Preview: {rows.length === 1 ? "1 date" : `${rows.length} dates`}</h2>
      {guessed + preview.warnings.length > 0 && (
        <Notice tone="warn">
          {guessed > 0 && (
            <p>
              {guessed === 1 ? "1 has" : `${guessed} have`} a guess, marked below. Check them
              against the original.
            </p>
          )}
          {preview.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Notice>
      )}
      <ul className="rows">
        {rows.map((row, index) => (
          <PreviewRowItem
            key={index}
            row={row}
            choices={choices}
            onChange={(change) => setRows(rows.with(index, { ...row, ...change }))}
          />
        ))}
      </ul>
      <Select
        label="Venue"
        name="venueId"
        options={optionsOf(choices.venues)}
        hint={preview.venue && `The schedule says: ${preview.venue}`}
      />
      {taken === 0 && <Notice>There is nothing new to add.</Notice>}
      <div className="flex flex-wrap gap-2">
        {taken > 0 && (
          <Submit>Add {taken === 1 ? "1 date" : `${taken} dates`} to the calendar</Submit>
        )}
        <button type="button" className="btn" onClick={onBack}>
          Go back
        </button>
      </div>
    </Form>
  );
}
