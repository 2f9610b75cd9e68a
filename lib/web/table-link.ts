import { currentOrigin } from "./context";

export function isLoopback(address: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(address).hostname);
}

/** What a table's QR code opens. A director at the server's keyboard sees `localhost`, which no phone can reach. */
export async function tableLink(code: string): Promise<string> {
  const origin = await currentOrigin();
  return `${isLoopback(origin) ? (process.env.TOPBOARD_ORIGIN ?? origin) : origin}/t/${code}`;
}
