/** Reads DATABASE_URL. It takes over from pg the TLS settings that providers write for libpq. */
import { existsSync, readFileSync } from "node:fs";
import { type ConnectionOptions, rootCertificates } from "node:tls";
import type pg from "pg";
import { UserError } from "@/lib/errors/user-error";

const FILE_SETTINGS = { sslrootcert: "ca", sslcert: "cert", sslkey: "key" } as const;
/** Left in the URL, any of these would make pg replace the options it is given. */
const TLS_SETTINGS = ["ssl", "sslmode", "sslnegotiation", ...Object.keys(FILE_SETTINGS)];
/** Debian, Red Hat, and macOS or Alpine. */
const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/cert.pem",
];

export function connectionSettings(url: string): pg.ClientConfig {
  const [address = "", query = ""] = url.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  const isSystem = given.get("sslrootcert") === "system";
  const pgDecides = !given.get("sslmode") || given.get("uselibpqcompat") === "true";
  const files = readFiles(given);
  if (pgDecides && !isSystem) return { connectionString: url };

  const others = query.split("&").filter((pair) => !TLS_SETTINGS.includes(pair.split("=")[0]!));
  return {
    connectionString: `${address}?${others.join("&")}`,
    ssl: tlsOptions(given.get("sslmode"), files, isSystem),
    ...(given.get("sslnegotiation") === "direct" && { sslnegotiation: "direct" }),
  };
}

/** Unlike libpq, `require` checks the certificate: only `no-verify` takes a server on its word. */
function tlsOptions(
  mode: string | null,
  files: ConnectionOptions,
  isSystem: boolean,
): ConnectionOptions | false {
  if (mode === "disable") return false;
  if (mode === "no-verify") return { ...files, rejectUnauthorized: false };
  // A public authority signs for anyone, so with those the name is always checked.
  const anyName = mode === "verify-ca" && files.ca && !isSystem;
  return anyName ? { ...files, checkServerIdentity: () => undefined } : files;
}

function readFiles(given: URLSearchParams): ConnectionOptions {
  const files: ConnectionOptions = {};
  for (const [setting, option] of Object.entries(FILE_SETTINGS)) {
    const path = given.get(setting);
    if (!path) continue;
    try {
      files[option] = option === "ca" && path === "system" ? systemRoots() : readFileSync(path);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new UserError(
        `${setting} in DATABASE_URL names ${path}, which cannot be read (${code}): give the full path of a file that Topboard's user may read.`,
      );
    }
  }
  return files;
}

/** Node trusts only its own list unless it is handed the system's. */
function systemRoots(): string[] {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS } = process.env;
  const bundles = [SSL_CERT_FILE || SYSTEM_BUNDLES.find(existsSync), NODE_EXTRA_CA_CERTS];
  const read = (path?: string): string[] =>
    path && existsSync(path) ? [readFileSync(path, "utf8")] : [];
  return [...rootCertificates, ...bundles.flatMap(read)];
}

const CURES: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/,
    "Download your provider's CA certificate, and add sslrootcert=/path/to/that/file to the URL. (sslmode=no-verify encrypts without checking who answers.)",
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    "Use the host name on the certificate, or sslmode=verify-ca with your provider's CA certificate in sslrootcert.",
  ],
  [/does not support SSL/, "Turn on TLS there or, on a network you trust, use sslmode=disable."],
  [/no encryption|SSL off|(SSL|TLS).* required|insecure/i, "Add sslmode=require to the URL."],
  [/^28P01/, "Check the user and password, and percent-encode any @, #, /, ? or % in them."],
];

/** Why a connection failed, with the cure if one is known. */
export function unreachable(error: unknown): UserError {
  const { message, code } = error as NodeJS.ErrnoException;
  const cure = CURES.find(([sign]) => sign.test(`${code} ${message}`))?.[1];
  const cause = `The database in DATABASE_URL cannot be reached: ${message.trim() || code}.`;
  return new UserError(cure ? `${cause} ${cure}` : cause);
}
