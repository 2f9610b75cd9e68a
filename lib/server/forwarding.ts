/** Sets the headers that say who is asking and at what address, over any the client sent. */
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Config } from "./config";

/** The client's IP address, for rate limits. */
export const CLIENT_ADDRESS_HEADER = "x-topboard-client";

/** The path and query asked for, so that signing in can return there. */
export const PATH_HEADER = "x-topboard-path";

const STAMP_HEADER = "x-topboard-stamp";
const STAMP = randomUUID();

/** To follow an action's redirect, Next asks this server for the page, with the caller's headers. */
export function isFromSelf(request: IncomingMessage): boolean {
  return request.headers[STAMP_HEADER] === STAMP;
}

export function stampForwarding(request: IncomingMessage, config: Config): void {
  const { headers } = request;
  headers[PATH_HEADER] = request.url;
  if (isFromSelf(request)) {
    headers.host = String(headers["x-forwarded-host"]);
    return;
  }
  headers[STAMP_HEADER] = STAMP;
  // A proxy adds to the end of these lists. Whatever comes before is the client's own word.
  const fromProxy = (name: string): string | undefined =>
    config.trustProxy ? headers[name]?.toString().split(",").at(-1)?.trim() : undefined;

  const client = fromProxy("x-forwarded-for") || request.socket.remoteAddress || "unknown";
  const named = fromProxy("x-forwarded-host") || headers.host || "localhost";
  const host = withPublicPort(named, config.publicUrl);
  const secure =
    fromProxy("x-forwarded-proto") === "https" || config.publicUrl === `https://${host}`;

  headers[CLIENT_ADDRESS_HEADER] = headers["x-forwarded-for"] = client;
  headers.host = headers["x-forwarded-host"] = secure ? host.replace(/:443$/, "") : host;
  headers["x-forwarded-proto"] = secure ? "https" : "http";
}

/** Some proxies drop the port. It is put back from the settings, never from the request. */
function withPublicPort(host: string, publicUrl: string | undefined): string {
  const known = publicUrl ? new URL(publicUrl) : undefined;
  return known?.hostname === host.toLowerCase() ? known.host : host;
}
