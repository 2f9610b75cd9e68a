/** Real proxies on loopback: Caddy before Topboard, and PgBouncer before PostgreSQL. */
import { spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { makeCertificates } from "./authority";
import { freePort, unprivileged } from "./postgres";
import { removeFolder, scratchFolder } from "./server";

const installed = (name: string) =>
  [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export const CADDY = installed("caddy");
export const PGBOUNCER = installed("pgbouncer");

/** Resolves, once the program logs `ready`, to the function that stops it and removes its folder. */
async function run([program, ...words]: string[], folder: string, ready: string, user = null) {
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const child = spawn(program, words, {
    ...user,
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "close");
  const abandon = () => child.kill("SIGKILL");
  process.once("exit", abandon);
  let logged = "";
  await new Promise<void>((resolve, reject) => {
    child.stderr.on("data", (text) => (logged += text).includes(ready) && resolve());
    exited.then(() => reject(new Error(`${program} did not start: ${logged}`)), reject);
  });
  return async () => {
    process.off("exit", abandon);
    abandon();
    await exited;
    removeFolder(folder);
  };
}

/** Not localhost, which browsers treat as secure even without HTTPS. */
const HOST = "club.test";

/** HTTPS before that port, at two addresses: one as in the manual, and one that drops its port. */
export async function startCaddy(upstreamPort: number) {
  const folder = scratchFolder();
  const { cert } = makeCertificates(folder, HOST);
  const url = `https://${HOST}:${await freePort()}`;
  const droppingPort = `https://${HOST}:${await freePort()}`;
  const site = (address: string, headers = "") => `${address} {
    bind 127.0.0.1
    tls server.crt server.key
    reverse_proxy 127.0.0.1:${upstreamPort} {
      ${headers}
    }
  }`;
  const settings = [
    "{\n admin off\n auto_https off\n skip_install_trust\n ocsp_stapling off",
    "servers {\n protocols h1 h2\n }\n}",
    site(url),
    site(droppingPort, "header_up Host {host}\n header_up X-Forwarded-Host {host}"),
  ];
  writeFileSync(join(folder, "Caddyfile"), settings.join("\n"));
  const key = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  return {
    url,
    droppingPort,
    /** With these, one Chromium finds the host on loopback and trusts this one key. */
    browserFlags: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      "--no-proxy-server",
      `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`,
    ],
    stop: await run(
      [CADDY, "run", "--config", "Caddyfile"],
      folder,
      "serving initial configuration",
    ),
  };
}

/** Before the database at that URL, whose user must need no password. */
export async function startPgBouncer(databaseUrl: string, mode: "session" | "transaction") {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const url = new URL(databaseUrl);
  const port = await freePort();
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"));
  url.port = String(port);
  const stop = await run([PGBOUNCER, "pgbouncer.ini"], folder, "process up", unprivileged());
  return { url: url.href, stop };
}
