/** Carries events between the servers that share one PostgreSQL, by LISTEN and NOTIFY. */
import { randomUUID } from "node:crypto";
import pg from "pg";
import { type ClubEvent, deliver, RESYNC, setRelay } from "./events";
import { connectionSettings } from "./postgres-url";

const CHANNEL = "topboard";
/** How a running server shows in pg_stat_activity. */
const LISTENER_NAME = "topboard listener";
/** PostgreSQL refuses a longer payload. */
const MAX_PAYLOAD_BYTES = 7999;
const CHECK_MS = 1_000;
const ANSWER_MS = 10_000;
/** How often a connection in use is tried. */
const ASK_MS = 5_000;
const ECHO_MS = 3_000;

type Message = { from: string; event?: ClubEvent; echo?: string };
type Stop = () => Promise<void>;

const self = randomUUID();

/** Passes this process's events on. Stopping waits for those under way. */
export function startSending(pool: pg.Pool): Stop {
  let sent: Promise<unknown> = Promise.resolve();
  let missed = false;
  const send = (event: ClubEvent): void => {
    const payload = JSON.stringify({ from: self, event } satisfies Message);
    if (Buffer.byteLength(payload) > MAX_PAYLOAD_BYTES) return send({ topic: RESYNC });
    const notified = notify(pool, payload).catch(() => (missed = true));
    sent = sent.then(() => notified);
  };
  const timer = setInterval(() => {
    if (!missed) return;
    missed = false;
    send({ topic: RESYNC });
  }, CHECK_MS);
  setRelay(send);
  return async () => {
    setRelay(undefined);
    clearInterval(timer);
    await sent;
  };
}

export type Receiver = {
  pool: pg.Pool;
  /** Whether any screen is waiting for events. */
  isWatched: () => boolean;
  /** Called once, if notifications turn out not to arrive. */
  onDeaf: () => void;
};

/**
 * Delivers other processes' events here, and RESYNC after any gap in the connection. While the
 * server is idle it neither asks nor reconnects, since either would wake a sleeping database.
 */
export async function startReceiving(
  url: string,
  { pool, isWatched, onDeaf }: Receiver,
): Promise<Stop> {
  let listener = await subscribe(url, pool);
  let checking: Promise<void> | undefined;
  let ticks = 0;
  let warned = false;

  const check = async (): Promise<void> => {
    const isDue = ++ticks % (ASK_MS / CHECK_MS) === 0;
    if (isDue && !listener.lost && performance.now() > listener.echoBy) {
      if (!warned) onDeaf();
      warned = true;
      // With no notifications, screens learn of other servers' writes by reading again.
      if (isWatched()) deliver({ topic: RESYNC });
    }
    // The pool lets its connections go a few seconds after their last use.
    if (!isWatched() && pool.totalCount === 0) return;
    // Asking is the only way to notice a connection that a router has dropped in silence.
    if (isDue) await listener.client.query("SELECT 1").catch(() => (listener.lost = true));
    if (!listener.lost) return;
    void listener.client.end();
    listener = await subscribe(url, pool);
    deliver({ topic: RESYNC });
  };
  const timer = setInterval(() => {
    checking ??= check()
      .catch(() => {})
      .finally(() => (checking = undefined));
  }, CHECK_MS);
  return async () => {
    clearInterval(timer);
    await checking;
    await listener.client.end();
  };
}

/** `echoBy` is when its own test message is overdue, and Infinity once that has come. */
type Listener = { client: pg.Client; lost: boolean; echoBy: number };

async function subscribe(url: string, pool: pg.Pool): Promise<Listener> {
  const client = new pg.Client({
    ...connectionSettings(url),
    connectionTimeoutMillis: ANSWER_MS,
    query_timeout: ANSWER_MS,
  });
  const listener = { client, lost: false, echoBy: Infinity };
  const echo = randomUUID();
  let heard = false;
  client.on("error", () => (listener.lost = true));
  client.on("notification", ({ payload = "" }) => {
    const message = readMessage(payload);
    if (message?.echo === echo) [heard, listener.echoBy] = [true, Infinity];
    if (message?.event && message.from !== self) deliver(message.event);
  });
  try {
    await client.connect();
    await client.query(`SET application_name = '${LISTENER_NAME}'; LISTEN ${CHANNEL}`);
    // A pooler in transaction mode accepts LISTEN, and then passes nothing on.
    await notify(pool, JSON.stringify({ from: self, echo } satisfies Message));
    if (!heard) listener.echoBy = performance.now() + ECHO_MS;
    return listener;
  } catch (error) {
    void client.end();
    throw error;
  }
}

function notify(pool: pg.Pool, payload: string): Promise<unknown> {
  return pool.query("SELECT pg_notify($1, $2)", [CHANNEL, payload]);
}

function readMessage(payload: string): Message | null {
  try {
    return JSON.parse(payload) as Message;
  } catch {
    return null;
  }
}

export async function runningServers(pool: pg.Pool): Promise<number> {
  const { rows } = await pool.query(
    "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1",
    [LISTENER_NAME],
  );
  return rows.length;
}
