import { Fragment, type ReactNode } from "react";
import { Form } from "@/app/_components/form";
import type { FormAction } from "@/lib/web/form-state";

interface Props {
  gameId: string;
  action: FormAction;
  /** What the fields show. When it changes on the server, they start again from it. */
  saved?: unknown;
  confirm?: string;
  className?: string;
  children: ReactNode;
}

/** A form about one game. Several on a page can change the same setting. */
export function GameForm({ gameId, saved, children, ...form }: Props): ReactNode {
  return (
    <Form {...form}>
      <input type="hidden" name="gameId" value={gameId} />
      <Fragment key={JSON.stringify(saved)}>{children}</Fragment>
    </Form>
  );
}
