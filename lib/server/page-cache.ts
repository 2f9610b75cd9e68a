/**
 * Keeps public pages, already compressed, for visitors who have no cookies.
 *
 * An announced change empties it. That alone would leave a moment, between another server's commit
 * and its notification, in which a corrected score still showed. So each page also remembers the
 * database's snapshot, which any commit changes, and is served only while that is still current.
 */
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { listen } from "@/lib/db/events";
import type { Handler } from "./pages";

const PUBLIC_PAGE = /^\/(results|games|schedule|players|ladder|laws)?(\/|\?|$)/;
/** Pages also depend on the clock: which game is next, and whether corrections are still open. */
const MAX_AGE_MS = 30_000;
/** Rendering keeps pace with the first visitor's connection, which may be very slow. */
const MAX_WAIT_MS = 2_000;
const MAX_BYTES = 32 * 1024 * 1024;

type Page = { snapshot: string; expires: number; headers: OutgoingHttpHeaders; body: Buffer };

export function cachePages(render: Handler, pool: pg.Pool): Handler {
  const pages = new Map<string, Page>();
  const underWay = new Map<string, Promise<unknown>>();
  let bytes = 0;
  const empty = (): void => {
    pages.clear();
    bytes = 0;
  };
  listen(empty);

  return async (request, response) => {
    const key = keyOf(request);
    const snapshot = key && (await currentSnapshot(pool));
    if (!key || !snapshot) return render(request, response);

    // When results are published the whole room asks at once, and one rendering serves them all.
    const version = key + snapshot;
    if (underWay.has(version)) await underWay.get(version);
    const page = pages.get(key);
    if (page?.snapshot === snapshot && page.expires > performance.now()) {
      // The page keeps its nonce: any new content is a new rendering, with a nonce of its own.
      response.writeHead(200, page.headers).end(page.body);
      return;
    }
    const expires = performance.now() + MAX_AGE_MS;
    onWholePage(response, (body) => {
      if ((bytes += body.length) > MAX_BYTES) return empty();
      const { "transfer-encoding": _, ...sent } = response.getHeaders();
      const headers = { ...sent, "content-length": body.length, "x-cache": "hit" };
      pages.set(key, { snapshot, expires, headers, body });
    });
    const closed = new Promise((resolve) => response.once("close", resolve));
    const done = Promise.race([closed, sleep(MAX_WAIT_MS, null, { ref: false })]);
    underWay.set(
      version,
      done.then(() => underWay.delete(version)),
    );
    return render(request, response);
  };
}

/** Null if the answer is not to be shared. The router's own requests report errors with a 200. */
function keyOf({ method, url = "", headers }: IncomingMessage): string | null {
  if (method !== "GET" || !PUBLIC_PAGE.test(url)) return null;
  if (headers.cookie || headers.authorization || headers.rsc) return null;
  const { host, "x-forwarded-proto": protocol, "accept-encoding": encodings } = headers;
  return JSON.stringify([protocol, host, url, encodings]);
}

async function currentSnapshot(pool: pg.Pool): Promise<string | undefined> {
  const answer = await pool
    .query<{ snapshot: string }>("SELECT pg_current_snapshot()::text AS snapshot")
    .catch(() => null);
  return answer?.rows[0]?.snapshot;
}

/** Copies what is written, after Next has compressed it. */
function onWholePage(response: ServerResponse, keep: (body: Buffer) => void): void {
  const chunks: Buffer[] = [];
  const isPage = (): boolean => String(response.getHeader("content-type")).startsWith("text/html");
  for (const method of ["write", "end"] as const) {
    const original = response[method].bind(response) as (...given: unknown[]) => never;
    response[method] = (chunk?: unknown, ...rest: unknown[]) => {
      const isData = typeof chunk === "string" || chunk instanceof Uint8Array;
      if (isData && isPage()) chunks.push(Buffer.from(chunk));
      return original(chunk, ...rest);
    };
  }
  response.once("finish", () => {
    const shareable = isPage() && response.statusCode === 200 && !response.hasHeader("set-cookie");
    if (shareable) keep(Buffer.concat(chunks));
  });
}
