/** Scratch databases on the server in TEST_DATABASE_URL, whose user must be a superuser. */
import { randomBytes } from "node:crypto";
import pg from "pg";

const serverUrl = process.env.TEST_DATABASE_URL;

export const onRealPostgres = Boolean(serverUrl);

export async function createPostgresDatabase() {
  const name = `topboard_test_${randomBytes(6).toString("hex")}`;
  await onServer(`CREATE DATABASE ${name}`);
  const url = new URL(serverUrl!);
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

async function onServer(sql: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
