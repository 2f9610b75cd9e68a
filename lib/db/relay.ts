/** Carries events between the servers that share one PostgreSQL, by LISTEN and NOTIFY. */
import { randomUUID } from "node:crypto";
import pg from "pg";
import { type ClubEvent, deliver, RESYNC, setRelay } from "./events";

const CHANNEL = "topboard";
/** How a running server shows in pg_stat_activity. */
const LISTENER_NAME = "topboard listener";
/** PostgreSQL refuses a longer payload. */
const MAX_PAYLOAD_BYTES = 7999;
const CHECK_MS = 1_000;
const ANSWER_MS = 10_000;

type Message = { from: string; event: ClubEvent };
type Stop = () => Promise<void>;

const self = randomUUID();

/** Passes this process's events on. Stopping waits for those under way. */
export function startSending(pool: pg.Pool): Stop {
  let sent: Promise<unknown> = Promise.resolve();
  let missed = false;
  const send = (event: ClubEvent): void => {
    const payload = JSON.stringify({ from: self, event } satisfies Message);
    if (Buffer.byteLength(payload) > MAX_PAYLOAD_BYTES) return send({ topic: RESYNC });
    const notified = pool
      .query("SELECT pg_notify($1, $2)", [CHANNEL, payload])
      .catch(() => (missed = true));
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

/** Delivers other processes' events here, and RESYNC after any gap in the connection. */
export async function startReceiving(url: string): Promise<Stop> {
  let client = await subscribe(url);
  let checking: Promise<void> | undefined;

  // Asking is the only way to notice a connection that a router has dropped in silence.
  const check = async (): Promise<void> => {
    try {
      await client.query("SELECT 1");
    } catch {
      void client.end();
      client = await subscribe(url);
      deliver({ topic: RESYNC });
    }
  };
  const timer = setInterval(() => {
    checking ??= check()
      .catch(() => {})
      .finally(() => (checking = undefined));
  }, CHECK_MS);
  return async () => {
    clearInterval(timer);
    await checking;
    await client.end();
  };
}

async function subscribe(url: string): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: ANSWER_MS,
    query_timeout: ANSWER_MS,
  });
  client.on("error", () => {});
  client.on("notification", ({ payload = "" }) => {
    const message = readMessage(payload);
    if (message?.event && message.from !== self) deliver(message.event);
  });
  try {
    await client.connect();
    await client.query(`SET application_name = '${LISTENER_NAME}'; LISTEN ${CHANNEL}`);
    return client;
  } catch (error) {
    void client.end();
    throw error;
  }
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
