/** What the server's timers need to know of its requests, to leave an unused database asleep. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { deliver } from "@/lib/db/events";

export type Traffic = {
  note: (request: IncomingMessage, response: ServerResponse) => void;
  /** A live screen's request stays open for as long as it is watched. */
  anyOpen: () => boolean;
};

export function watchTraffic(): Traffic {
  let open = 0;
  return {
    anyOpen: () => open > 0,
    note({ method }, response): void {
      open++;
      response.once("close", () => {
        open--;
        // Not every write announces itself, and each must be backed up.
        const wrote = method !== "GET" && method !== "HEAD" && response.statusCode < 400;
        if (wrote) deliver({ topic: "club" });
      });
    },
  };
}
