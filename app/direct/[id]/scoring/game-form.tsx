import type { ReactNode } from "react";
import { Form } from "@/app/_components/form";
import type { FormAction } from "@/lib/web/form-state";

interface Props {
  gameId: string;
  action: FormAction;
  base?: string;
  confirm?: string;
  className?: string;
  children: ReactNode;
}

/** A form about one game. Several on a page can change the same setting. */
export function GameForm({ gameId, children, ...form }: Props): ReactNode {
  return (
    <Form {...form}>
      <input type="hidden" name="gameId" value={gameId} />
      {children}
    </Form>
  );
}
