/** Sets the headers that say who is asking and at what address, over any the client sent. */
import type { IncomingMessage } from "node:http";
import type { Config } from "./config";

/** The client's IP address, for rate limits. */
export const CLIENT_ADDRESS_HEADER = "x-topboard-client";

export function stampForwarding(request: IncomingMessage, config: Config): void {
  const { headers } = request;
  // A proxy adds to the end of these lists. Whatever comes before is the client's own word.
  const fromProxy = (name: string): string | undefined =>
    config.trustProxy ? headers[name]?.toString().split(",").at(-1)?.trim() : undefined;

  const client = fromProxy("x-forwarded-for") || request.socket.remoteAddress || "unknown";
  const host = fromProxy("x-forwarded-host") || headers.host || "localhost";
  const secure =
    fromProxy("x-forwarded-proto") === "https" || config.publicUrl === `https://${host}`;

  headers[CLIENT_ADDRESS_HEADER] = headers["x-forwarded-for"] = client;
  headers.host = headers["x-forwarded-host"] = host;
  headers["x-forwarded-proto"] = secure ? "https" : "http";
}
