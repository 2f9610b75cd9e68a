import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import type { OutboxMail } from "@/lib/club/email/outbox";
import { MAIL_KINDS, type MailKind } from "@/lib/club/outbox/queue";
import { showInstant } from "@/lib/dates/local-date";
import { mailAction } from "./actions";

export const STATUSES: Record<OutboxMail["status"], { label: string; style: string }> = {
  waiting: { label: "Waiting", style: "badge-warn" },
  sending: { label: "Sending", style: "badge-warn" },
  sent: { label: "Sent", style: "badge-good" },
  failed: { label: "Failed", style: "badge-danger" },
  dropped: { label: "Not sent", style: "" },
};

interface MessageProps {
  mail: OutboxMail;
  timeZone: string;
  /** Whether a mail server is set. */
  sends: boolean;
  pausedUntil?: Date;
}

export function Message({ mail, timeZone, sends, pausedUntil }: MessageProps): ReactNode {
  const { label, style } = STATUSES[mail.status];
  const stuck = mail.status !== "sent" && mail.status !== "sending" && mail.problem !== null;
  const nextTry = pausedUntil && pausedUntil > mail.attemptAt ? pausedUntil : mail.attemptAt;
  return (
    <li className="py-1!">
      <details>
        <summary>
          {mail.subject} <span className={`badge ${style}`}>{label}</span>
          <span className="block text-sm font-normal text-muted">
            {MAIL_KINDS[mail.kind as MailKind]} · {mail.to} ·{" "}
            {showInstant(mail.createdAt, timeZone)}
          </span>
        </summary>
        <Form action={mailAction} className="space-y-3 pb-3">
          <input type="hidden" name="mailId" value={mail.id} />
          <p className="rounded-lg bg-sunken p-4 whitespace-pre-wrap">{mail.body}</p>
          {mail.userId && <p className="text-sm text-muted">The link itself is never kept here.</p>}
          {mail.problem && <p className="text-sm wrap-anywhere">{mail.problem}</p>}
          {mail.status === "waiting" && stuck && (
            <p className="text-sm text-muted">Next try: {showInstant(nextTry, timeZone)}.</p>
          )}
          <div className="flex flex-wrap gap-2">
            {sends && stuck && <Submit className="btn">Try again now</Submit>}
            {mail.canPassOn && (
              <Submit name="passOn" className="btn">
                Make the link to pass on
              </Submit>
            )}
          </div>
        </Form>
      </details>
    </li>
  );
}
