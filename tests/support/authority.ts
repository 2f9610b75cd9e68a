/** A private certificate authority, as a database provider has. Nothing else is told to trust it. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Writes ca.crt to the folder, and server.crt and server.key for that host name. */
export function makeCertificates(folder: string, host: string) {
  const make = (name: string, subject: string, ...flags: string[]) =>
    execFileSync(
      "openssl",
      [
        ..."req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256".split(" "),
        ...`-keyout ${name}.key -out ${name}.crt`.split(" "),
        "-subj",
        `/CN=${subject}`,
        ...flags,
      ],
      { cwd: folder, stdio: "pipe" },
    );
  make("ca", "Test authority");
  make(
    "server",
    host,
    "-CA",
    "ca.crt",
    "-CAkey",
    "ca.key",
    "-addext",
    `subjectAltName=DNS:${host}`,
  );
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  return { caFile: join(folder, "ca.crt"), cert: read("server.crt"), key: read("server.key") };
}
