import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import type { Outbox } from "@/lib/club/email/outbox";
import { showInstant } from "@/lib/dates/local-date";
import { retryAllAction } from "./actions";

interface TroubleProps extends Pick<Outbox, "pause" | "stuck"> {
  timeZone: string;
}

/** Why mail is not going, and the way to send it all again. */
export function Trouble({ pause, stuck, timeZone }: TroubleProps): ReactNode {
  const messages = stuck === 1 ? "1 message has" : `${stuck} messages have`;
  return (
    <Form action={retryAllAction} className="space-y-3 empty:hidden">
      {stuck > 0 && (
        <Notice tone="warn">
          <p className="font-bold">{messages} not gone out.</p>
          {pause ? (
            <>
              <p>{pause.advice}</p>
              <p>Topboard will try again by itself: {showInstant(pause.until, timeZone)}.</p>
              <p className="text-sm wrap-anywhere">Details: {pause.reply}</p>
            </>
          ) : (
            <p>Open a message in the outbox below to see why.</p>
          )}
          <Submit className="btn">Try all again</Submit>
        </Notice>
      )}
    </Form>
  );
}
