/** Turns SMTP_URL into a connection to the mail server. */
import { createTransport, type Transporter } from "nodemailer";
import addressparser from "nodemailer/lib/addressparser/index.js";
import { isLoopback } from "@/lib/addresses/reach";

/** One connection, which never retries by itself: the outbox decides that. */
const DEFAULTS = {
  pool: true,
  maxConnections: 1,
  maxRequeues: 0,
  connectionTimeout: 15_000,
  greetingTimeout: 15_000,
  socketTimeout: 60_000,
};

/** The escapes of one character in UTF-8, if they are well formed. */
const ESCAPE =
  /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}/gi;

/** A `%` that starts no escape stands for itself. */
function withStrayPercentsEscaped(text: string): string {
  const meant = text.replace(ESCAPE, (escape) => {
    try {
      return decodeURIComponent(escape);
    } catch {
      return escape;
    }
  });
  return encodeURIComponent(meant);
}

/** The setting with our defaults added. Given an address, nodemailer reads its options from that alone. */
export function connectionUrl(setting: string): string {
  const url = new URL(setting);
  url.username = withStrayPercentsEscaped(url.username);
  url.password = withStrayPercentsEscaped(url.password);
  // Left to itself, nodemailer sends the password in clear to a server that offers no STARTTLS.
  const requireTLS = !isLoopback(url.hostname) && url.searchParams.get("ignoreTLS") !== "true";
  for (const [name, value] of Object.entries({ ...DEFAULTS, requireTLS })) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** A bare address goes out under the club's name. */
export function senderOf(from: string, clubName: string): { name: string; address: string } {
  const [{ name = "", address = "" } = {}] = addressparser(from, { flatten: true });
  return { name: name || clubName, address };
}

export function transportTo(setting: string): Transporter {
  return createTransport(connectionUrl(setting));
}
