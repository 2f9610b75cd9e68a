/** A real SMTP server on a free loopback port, which keeps what it is sent. */
import type { AddressInfo } from "node:net";
import { SMTPServer } from "smtp-server";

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

export async function startSmtp() {
  const received: Received[] = [];
  /** The reply code with which to refuse an address. */
  const refusals = new Map<string, number>();
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _, done) =>
      password === "secret" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo({ address }, _, done) {
      const responseCode = refusals.get(address);
      done(responseCode ? Object.assign(new Error("Refused"), { responseCode }) : undefined);
    },
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray()).toString("latin1");
      received.push({ to: envelope.rcptTo.map(({ address }) => address), ...decoded(raw) });
      done();
    },
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.server.address() as AddressInfo;
  return {
    url: `smtp://club:secret@127.0.0.1:${port}`,
    received,
    refusals,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
