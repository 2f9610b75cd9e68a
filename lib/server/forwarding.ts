/** Sets the headers that say who is asking and at what address, over any the client sent. */
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { isLoopback } from "@/lib/addresses/reach";
import type { Config } from "./config";

/** The client's IP address, for rate limits. */
export const CLIENT_ADDRESS_HEADER = "x-topboard-client";

/** The path and query asked for, so that signing in can return there. */
export const PATH_HEADER = "x-topboard-path";

/** "true" if the caller sits at the computer that runs Topboard. */
export const AT_COMPUTER_HEADER = "x-topboard-at-computer";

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
  headers[AT_COMPUTER_HEADER] = String(!config.behindProxy && isAtComputer(request));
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

const plainAddress = (address = ""): string => address.replace(/^::ffff:|[[\]]/g, "");

/** From this computer, whether by loopback or to its own address on the wifi. */
export function isOwnConnection({ remoteAddress, localAddress }: Socket): boolean {
  if (!remoteAddress) return false;
  return isLoopback(remoteAddress) || remoteAddress === localAddress;
}

const PROXY_HEADER = /forwarded|^via$|-ip$/;

/**
 * A proxy on this computer also connects from here, and the settings may not mention it. So the
 * request must bear no mark of one: a header, another name or port, or nginx's HTTP/1.0.
 */
function isAtComputer({ socket, headers, httpVersion }: IncomingMessage): boolean {
  if (!isOwnConnection(socket) || httpVersion === "1.0") return false;
  if (Object.keys(headers).some((name) => PROXY_HEADER.test(name))) return false;
  const pages = [`http://${headers.host}`, headers.origin];
  return pages.every((page) => {
    if (page === undefined) return true;
    if (!URL.canParse(page)) return false;
    const { hostname, port } = new URL(page);
    const names = ["localhost", plainAddress(socket.localAddress)];
    return names.includes(plainAddress(hostname)) && Number(port || 80) === socket.localPort;
  });
}

/** Some proxies drop the port. It is put back from the settings, never from the request. */
function withPublicPort(host: string, publicUrl: string | undefined): string {
  const known = publicUrl ? new URL(publicUrl) : undefined;
  return known?.hostname === host.toLowerCase() ? known.host : host;
}
