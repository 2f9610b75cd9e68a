import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import type { CashSheet } from "@/lib/club/money/cash-sheet";
import { moneyInput, showMoney } from "@/lib/money/cents";
import { countCashAction } from "./actions";

function Verdict({ sheet: { box } }: { sheet: CashSheet }): ReactNode {
  if (!box) return null;
  const { counted, due, overOrShort: gap, recordedSince } = box;
  const state =
    gap === 0 ? "is right" : `is ${showMoney(Math.abs(gap))} ${gap > 0 ? "over" : "short"}`;
  return (
    <Notice tone={gap === 0 ? "good" : "warn"}>
      <p className="font-semibold">The box {state}.</p>
      <p>
        You counted {showMoney(counted)}, and it should hold {showMoney(due)}.
        {recordedSince && " Cash has been recorded since that count."}
      </p>
    </Notice>
  );
}

export function CashCount({ sheet }: { sheet: CashSheet }): ReactNode {
  const { count, game } = sheet;
  return (
    <div className="card space-y-4">
      <h2>Count the box</h2>
      <Form action={countCashAction} base={sheet.base} className="grid grid-cols-2 items-end gap-3">
        <input type="hidden" name="gameId" value={game.id} />
        <Field
          label="Change at the start ($)"
          name="float"
          inputMode="decimal"
          defaultValue={moneyInput(count?.float ?? null)}
        />
        <Field
          label="Cash in it now ($)"
          name="counted"
          inputMode="decimal"
          defaultValue={moneyInput(count?.counted ?? null)}
          required
        />
        <Submit className="btn btn-primary col-span-2">Save the count</Submit>
      </Form>
      <Verdict sheet={sheet} />
    </div>
  );
}
