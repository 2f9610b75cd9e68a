/** Sends the outbox. Each message is claimed in the database first, so several servers can share it. */
import { createTransport, type Transporter } from "nodemailer";
import addressparser from "nodemailer/lib/addressparser/index.js";
import type { Db, Mail, Prisma } from "@/lib/db/client";
import { type ClubDetails, findClub } from "../club";
import { takesMail } from "../outbox/queue";
import { renderMail } from "./render";
import { signInPath } from "./sign-in-link";
import { unsubscribeToken } from "./unsubscribe";

export interface MailServer {
  url: string;
  from: string;
  /** Where the club's pages are reached, for links. */
  origin: string;
}

const MINUTE = 60_000;
/** The wait after each failure. The last repeats until the message grows stale. */
const RETRY_MINUTES = [1, 5, 15, 60, 240];
const CLAIM_LAPSES_MS = 15 * MINUTE;
const KEPT_DAYS = 30;
/** Bounds one round, so that stopping the server never waits for a whole announcement. */
const ROUND_MS = 20_000;

/** Settles what can no longer be sent, and forgets what is old. */
export async function tidyOutbox(db: Db, now: Date): Promise<void> {
  const ago = (ms: number): Date => new Date(now.getTime() - ms);
  await db.mail.updateMany({
    where: { status: "waiting", expiresAt: { lte: now } },
    data: { status: "dropped" },
  });
  // The mail server may have taken it, so only a manager may choose to risk a second copy.
  await db.mail.updateMany({
    where: { status: "sending", attemptAt: { lte: ago(CLAIM_LAPSES_MS) } },
    data: {
      status: "failed",
      problem: "Topboard stopped while sending this, so it may or may not have arrived.",
    },
  });
  await db.mail.deleteMany({ where: { createdAt: { lt: ago(KEPT_DAYS * 24 * 60 * MINUTE) } } });
}

/** Soonest to expire first, which puts a sign-in link ahead of a long announcement. */
async function claimNext(db: Db, now: Date): Promise<Mail | null> {
  const due = { status: "waiting", attemptAt: { lte: now }, expiresAt: { gt: now } } as const;
  for (;;) {
    const mail = await db.mail.findFirst({
      where: due,
      orderBy: [{ expiresAt: "asc" }, { id: "asc" }],
    });
    if (!mail) return null;
    const { count } = await db.mail.updateMany({
      where: { id: mail.id, ...due },
      data: { status: "sending", attemptAt: now, attempts: { increment: 1 } },
    });
    if (count === 1) return mail;
  }
}

/** A reader may have unsubscribed, changed address or lost access since it was queued. */
async function isStillWanted(db: Db, { memberId, userId, to }: Mail): Promise<boolean> {
  if (userId)
    return (await db.user.count({ where: { id: userId, email: to, role: { not: null } } })) > 0;
  const member = await db.member.findUnique({
    where: { id: memberId ?? "" },
    include: { mergedInto: true },
  });
  const reader = member?.mergedInto ?? member;
  return reader !== null && takesMail(reader) && reader.email === to;
}

interface Round {
  db: Db;
  now: Date;
  club: ClubDetails;
  server: MailServer;
  transport: Transporter;
}

async function send({ db, now, club, server, transport }: Round, mail: Mail): Promise<void> {
  const [{ name = "", address = "" } = {}] = addressparser(server.from, { flatten: true });
  await transport.sendMail({
    from: { name: name || club.name, address },
    to: { name: "", address: mail.to },
    subject: mail.subject,
    // The same on every try, so that a mailbox can discard a copy whose receipt went astray.
    messageId: `<${mail.id}@${address.split("@")[1]}>`,
    ...renderMail(mail, {
      clubName: club.name,
      origin: server.origin,
      path: mail.userId ? await signInPath(db, mail, now) : mail.path,
      unsubscribeToken: mail.memberId && (await unsubscribeToken(db, mail.memberId)),
    }),
  });
}

interface Failure {
  change: Prisma.MailUpdateManyMutationInput;
  /** The trouble is with the server, so the other messages would fare no better. */
  general: boolean;
}

function failureOf(error: unknown, mail: Mail, now: Date): Failure {
  const {
    message,
    responseCode = 0,
    command,
  } = error as Error & { responseCode?: number; command?: string };
  const general = command !== "RCPT TO" && command !== "DATA";
  // A refusal can quote the message, link and all.
  const problem = message.replace(/https?:\/\/\S+|[\w-]{32}|\0/g, "…").slice(0, 300);
  if (!general && responseCode >= 500) return { general, change: { status: "failed", problem } };
  const minutes = RETRY_MINUTES[Math.min(mail.attempts, RETRY_MINUTES.length - 1)] ?? 1;
  const attemptAt = new Date(now.getTime() + minutes * MINUTE);
  return { general, change: { status: "waiting", problem, attemptAt } };
}

/** One connection, which never retries by itself: the outbox decides that. */
const TRANSPORT_OPTIONS = {
  pool: true,
  maxConnections: 1,
  maxRequeues: 0,
  connectionTimeout: 15_000,
  greetingTimeout: 15_000,
  socketTimeout: MINUTE,
};

/** Given an address, nodemailer reads its options from that alone. */
function transportTo(address: string): Transporter {
  const url = new URL(address);
  for (const [name, value] of Object.entries(TRANSPORT_OPTIONS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return createTransport(url.href);
}

/** Returns how many were sent. The demo club never sends. */
export async function deliverMail(db: Db, now: Date, server: MailServer): Promise<number> {
  const club = await findClub({ db });
  if (!club || club.demo) return 0;
  const transport = transportTo(server.url);
  const deadline = Date.now() + ROUND_MS;
  let sent = 0;
  try {
    while (Date.now() < deadline) {
      const mail = await claimNext(db, now);
      if (!mail) break;
      const settle = (data: Failure["change"]): Promise<unknown> =>
        db.mail.updateMany({ where: { id: mail.id }, data });
      if (!(await isStillWanted(db, mail))) {
        await settle({
          status: "dropped",
          problem: "Its reader no longer takes email at this address.",
        });
        continue;
      }
      const failure = await send({ db, now, club, server, transport }, mail).then(
        () => null,
        (error: unknown) => failureOf(error, mail, now),
      );
      await settle(failure?.change ?? { status: "sent", problem: null });
      if (failure?.general) break;
      if (!failure) sent++;
    }
  } finally {
    transport.close();
  }
  return sent;
}
