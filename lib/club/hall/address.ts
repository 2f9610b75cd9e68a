/** The link carries the roster and directors' sign-ins, so it needs HTTPS off this machine. */
import { isLoopback } from "@/lib/addresses/reach";
import { UserError } from "@/lib/errors/user-error";

/** The site's origin, from an address as people type or paste it. */
export function siteOrigin(typed: string): string {
  const url = URL.parse(typed.includes("://") ? typed : `https://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username) {
    throw new UserError(
      "Enter the site's address, such as https://club.example.",
      "invalid",
      "url",
    );
  }
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    throw new UserError("The site's address must begin with https://.", "invalid", "url");
  }
  return url.origin;
}

/** On the site. `origin` is where the request came to, and `caller` its network address. */
export function requireSecure(origin: string, caller = ""): void {
  if (origin.startsWith("https:") || isLoopback(caller)) return;
  throw new UserError(
    "The site takes a laptop's link only over HTTPS. Behind a proxy, it needs PUBLIC_URL set to its https address.",
    "forbidden",
  );
}
