/** A real SMTP server on a free loopback port, with TLS and a login, which keeps what it is sent. */
import type { AddressInfo } from "node:net";
import { SMTPServer } from "smtp-server";
import { makeCertificate } from "./certificate";

export type Received = { to: string[]; head: string; text: string };

/** Undoes folded headers and quoted-printable. */
function decoded(raw: string): Omit<Received, "to"> {
  const [head = "", ...rest] = raw.split("\r\n\r\n");
  const bytes = rest
    .join("\r\n\r\n")
    .replaceAll("=\r\n", "")
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return { head: head.replace(/\r\n\s+/g, " "), text: Buffer.from(bytes, "latin1").toString() };
}

/** `reply` is as it goes on the wire: `550 5.4.5 Daily limit exceeded`. */
function refusal(reply?: string) {
  return reply
    ? Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) })
    : undefined;
}

type Options = { tls?: "starttls" | "implicit" | "none"; password?: string };

export async function startSmtp({ tls = "starttls", password = "secret" }: Options = {}) {
  const received: Received[] = [];
  /** The reply with which to refuse an address, or every message at "MAIL FROM", "RCPT TO", "DATA" or "after keeping it". */
  const refusals = new Map<string, string>();
  /** For each time a password was sent, whether it was encrypted. */
  const logins: boolean[] = [];
  const { cert, key } = makeCertificate();
  const server = new SMTPServer({
    cert,
    key,
    secure: tls === "implicit",
    allowInsecureAuth: true,
    disabledCommands: tls === "none" ? ["STARTTLS"] : [],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth(given, { secure }, done) {
      logins.push(secure);
      if (given.password === password) done(null, { user: given.username });
      else done(new Error("Wrong password"));
    },
    onMailFrom: (_address, _, done) => done(refusal(refusals.get("MAIL FROM"))),
    onRcptTo: ({ address }, _, done) =>
      done(refusal(refusals.get(address) ?? refusals.get("RCPT TO"))),
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray()).toString("latin1");
      if (refusals.has("DATA")) return done(refusal(refusals.get("DATA")));
      received.push({ to: envelope.rcptTo.map(({ address }) => address), ...decoded(raw) });
      done(refusal(refusals.get("after keeping it")));
    },
  });
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  server.on("error", () => {});
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.server.address() as AddressInfo;
  const scheme = tls === "implicit" ? "smtps" : "smtp";
  return {
    url: `${scheme}://club:${password}@127.0.0.1:${port}?tls.ca=${encodeURIComponent(cert)}`,
    received,
    refusals,
    logins,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
