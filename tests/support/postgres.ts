/** Scratch databases on a real PostgreSQL server, whose user must be a superuser. */
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";

const { TEST_DATABASE_URL, PATH = "" } = process.env;

export const onRealPostgres = Boolean(TEST_DATABASE_URL);

export async function createPostgresDatabase(serverUrl = TEST_DATABASE_URL!) {
  const name = `topboard_test_${randomBytes(6).toString("hex")}`;
  const onServer = async (sql: string) => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  await onServer(`CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`),
    /** Ends every connection to this database, as a restart of the server would. */
    cutConnections: () =>
      onServer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`),
    allowConnections: (allow: boolean) =>
      onServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS ${allow}`),
  };
}

/** The server in TEST_DATABASE_URL, else a throwaway one, else null if none is installed. */
export async function startPostgres(files: Record<string, string> = {}) {
  if (TEST_DATABASE_URL) return { url: TEST_DATABASE_URL, stop: () => {} };
  return startOwnPostgres(files);
}

/** A throwaway server, or null. `files` go in its data folder, by name, before it starts. */
export async function startOwnPostgres(files: Record<string, string> = {}) {
  const programs = findPostgres();
  if (!programs) return null;

  const folder = mkdtempSync(join(tmpdir(), "topboard-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...flags: string[]) =>
    void execFileSync(join(programs, program), ["-D", join(folder, "data"), ...flags], {
      ...user,
      cwd: folder,
      stdio: ["ignore", "ignore", "inherit"],
    });
  const port = await freePort();
  run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N");
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, "data", name), text, { mode: 0o600 });
    if (user) chownSync(join(folder, "data", name), user.uid, user.gid);
  }
  const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories=`;
  run("pg_ctl", "-l", join(folder, "log"), "-o", settings, "start");
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    stop: () => {
      run("pg_ctl", "-m", "immediate", "stop");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function findPostgres() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort().reverse() : [];
  const folders = [...versions.map((name) => join(debian, name, "bin")), ...PATH.split(delimiter)];
  return folders.find((path) => ["initdb", "initdb.exe"].some((to) => existsSync(join(path, to))));
}

const postgresId = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));

/** PostgreSQL and its pooler refuse to run as root. */
export const unprivileged = () =>
  process.getuid?.() === 0 ? { uid: postgresId("-u"), gid: postgresId("-g") } : null;

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
