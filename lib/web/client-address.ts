import { CLIENT_ADDRESS_HEADER } from "@/lib/server/forwarding";

export function clientAddress(headers: Pick<Headers, "get">): string {
  return headers.get(CLIENT_ADDRESS_HEADER) ?? "unknown";
}
