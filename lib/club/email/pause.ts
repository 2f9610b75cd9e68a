/** While the mail server refuses the club itself, the whole outbox waits, on every server. */
import type { Mail, MailPause, Tx } from "@/lib/db/client";
import type { Refusal } from "./refusal";

const MINUTE = 60_000;
const PAUSE_MINUTES = [1, 5, 15, 60];
/** Trouble as long ago as this has no bearing on today's. */
const FORGOTTEN_MS = 24 * 60 * MINUTE;

/** The end of the wait after `earlier` failures and one more. The last wait repeats. */
export function afterWait(now: Date, minutes: number[], earlier: number): Date {
  return new Date(now.getTime() + (minutes[Math.min(earlier, minutes.length - 1)] ?? 1) * MINUTE);
}

/** It outlasts its `until`, up to the next message that goes. */
export function findPause(tx: Tx, now: Date): Promise<MailPause | null> {
  return tx.mailPause.findFirst({
    where: { until: { gt: new Date(now.getTime() - FORGOTTEN_MS) } },
  });
}

/** The same message failing again makes it no longer, since the fault may lie in that message. */
export async function pauseMail(
  tx: Tx,
  now: Date,
  mail: Mail,
  { cause, reply }: Refusal,
): Promise<void> {
  const last = await findPause(tx, now);
  const failures = (last?.failures ?? 0) + (last?.mailId === mail.id ? 0 : 1);
  const pause = {
    failures,
    mailId: mail.id,
    cause,
    // Erasing a member does not look here.
    reply: reply.replace(/[^\s<>:]+@[^\s<>:]+/g, "…"),
    until: afterWait(now, PAUSE_MINUTES, failures - 1),
  };
  await tx.mailPause.upsert({ where: { id: 1 }, create: { id: 1, ...pause }, update: pause });
}

export async function resumeMail(tx: Tx): Promise<void> {
  await tx.mailPause.deleteMany();
}
