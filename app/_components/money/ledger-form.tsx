"use client";

import { type ReactNode, useRef } from "react";
import { newId } from "@/lib/web/new-id";
import { Form } from "../form";
import { recordMoneyAction } from "./actions";

/** Keeps one id until the server confirms the line, so that trying again cannot record it twice. */
export function LedgerForm(props: {
  fixed: Record<string, string | undefined>;
  children: ReactNode;
}): ReactNode {
  const id = useRef<string>(null);
  return (
    <Form
      action={(previous, form) => {
        form.set("id", (id.current ??= newId()));
        for (const [name, value] of Object.entries(props.fixed)) if (value) form.set(name, value);
        return recordMoneyAction(previous, form);
      }}
      onDone={() => (id.current = null)}
      reset
      className="grid grid-cols-2 items-end gap-3 pb-2"
    >
      {props.children}
    </Form>
  );
}
