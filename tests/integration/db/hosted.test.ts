import { join } from "node:path";
import pg from "pg";
import {
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from "vitest";
import { storeBackup } from "@/lib/db/backups/folder";
import { restoreBackup } from "@/lib/db/backups/restore";
import { listen, RESYNC } from "@/lib/db/events";
import { migrate } from "@/lib/db/migrate";
import { openPostgres } from "@/lib/db/open";
import { runningServers, startReceiving } from "@/lib/db/relay";
import { makeCertificates } from "../../support/authority";
import { makeClub, NOW } from "../../support/club";
import { createPostgresDatabase, onRealPostgres, startOwnPostgres } from "../../support/postgres";
import { PGBOUNCER, startPgBouncer } from "../../support/proxies";
import { removeFolder, scratchFolder } from "../../support/server";

/** Capitals and a hyphen, as a provider's console allows. */
const USER = '"Bridge-Club"';
let folder, server, caFile;

async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function open(url) {
  const database = await openPostgres(url);
  onTestFinished(database.close);
  return database;
}

async function start(url) {
  const database = await open(url);
  await migrate(database.pool);
  return database;
}

const refusal = (text) => ({ name: "UserError", message: expect.stringContaining(text) });

describe.skipIf(!onRealPostgres)("a hosted PostgreSQL", () => {
  beforeAll(async () => {
    folder = scratchFolder();
    const made = makeCertificates(folder, "localhost");
    caFile = made.caFile;
    server = await startOwnPostgres({
      "server.crt": made.cert,
      "server.key": made.key,
      "postgresql.auto.conf": "ssl = on\nfsync = off",
      "pg_hba.conf": "hostnossl all strict all reject\nhost all all all trust",
    });
    if (server)
      await sql(
        server.url,
        `CREATE USER ${USER}; CREATE USER strict; GRANT CREATE ON SCHEMA public TO strict`,
      );
    return () => {
      server?.stop();
      removeFolder(folder);
    };
  });
  beforeEach(({ skip }) => skip(!server, "PostgreSQL is not installed."));
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });

  describe("with its provider's own CA", () => {
    const at = (host, query) =>
      `postgresql://strict@${host}:${new URL(server.url).port}/postgres?${query.replace("CA", caFile)}`;

    test.each([
      ["localhost", "sslmode=require&sslrootcert=CA"],
      ["localhost", "sslrootcert=CA"],
      ["127.0.0.1", "sslmode=verify-ca&sslrootcert=CA"],
      ["127.0.0.1", "sslmode=no-verify"],
      ["127.0.0.1", "sslmode=require&uselibpqcompat=true"],
    ])("opens at %s with %s, and can be listened to", async (host, query) => {
      const { pool } = await open(at(host, query));
      onTestFinished(await startReceiving(at(host, query), { pool, isWatched: () => false }));
      const { rows } = await pool.query("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
      expect(rows).toEqual([{ ssl: true }]);
    });

    test.each([
      ["localhost", "sslmode=require", "add sslrootcert=/path"],
      ["localhost", "sslrootcert=system", "add sslrootcert=/path"],
      ["127.0.0.1", "sslmode=verify-full&sslrootcert=CA", "sslmode=verify-ca"],
      ["localhost", "sslmode=require&sslrootcert=CA.missing", "cannot be read (ENOENT)"],
      ["localhost", "", "Add sslmode=require"],
    ])("is refused at %s with %j, naming the cure", async (host, query, cure) => {
      await expect(open(at(host, query))).rejects.toMatchObject(refusal(cure));
    });

    test("opens with sslrootcert=system if the system trusts it, under its own name only", async () => {
      vi.stubEnv("SSL_CERT_FILE", caFile);
      await open(at("localhost", "sslmode=verify-full&sslrootcert=system"));
      await expect(open(at("127.0.0.1", "sslmode=verify-ca&sslrootcert=system"))).rejects.toThrow(
        "host name on the certificate",
      );
    });
  });

  describe("for a user who does not own the database", () => {
    async function made() {
      const { url: owner } = await createPostgresDatabase(server.url);
      const name = new URL(owner).pathname.slice(1);
      return { owner, name, url: owner.replace("postgres@", "Bridge-Club@") };
    }
    const schemas = async (url) =>
      (await sql(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'Club'")).map(
        (row) => row.schemaname,
      );

    test("names a grant that works, and a schema made later does not hide the club", async () => {
      const { owner, url } = await made();
      const { message } = await start(url).catch((error) => error);
      await sql(owner, message.split("run this in it: ")[1]);
      await makeClub((await start(url)).db);

      await sql(owner, `CREATE SCHEMA AUTHORIZATION ${USER}`);
      expect(await (await start(url)).db.club.count()).toBe(1);
      expect(await schemas(owner)).toEqual(["public"]);

      await expect(
        start(owner.replace("postgres@", "strict@") + "?sslmode=no-verify"),
      ).rejects.toMatchObject(refusal('belong to the database user "Bridge-Club"'));
    });

    test("keeps the club in the user's own schema, and backs it up from there", async () => {
      const { owner, url } = await made();
      await sql(owner, `CREATE SCHEMA AUTHORIZATION ${USER}; CREATE TABLE public.theirs ()`);
      const { db, pool } = await start(url);
      await makeClub(db);
      const backup = await storeBackup(pool, join(folder, "backups"), "manual", NOW);
      await db.user.deleteMany();
      await restoreBackup(pool, backup);
      expect(await db.user.count()).toBe(3);
      expect(await schemas(owner)).toEqual(["Bridge-Club"]);
      expect(await sql(owner, "TABLE public.theirs")).toEqual([]);
    });

    test("makes that schema if it may, though two servers start at once", async () => {
      const { owner, name, url } = await made();
      await sql(owner, `GRANT ALL ON DATABASE ${name} TO ${USER}`);
      const [{ db }] = await Promise.all([start(url), start(url)]);
      expect(await db.club.count()).toBe(0);
      expect(await schemas(owner)).toEqual(["Bridge-Club"]);
    });

    test("says that a read-only copy will not do", async () => {
      const { owner, name } = await made();
      await sql(owner, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
      await expect(start(owner)).rejects.toMatchObject(refusal("use the primary server"));
    });
  });

  describe("as a server listens to it", () => {
    async function listening(url) {
      const { pool } = await open(url);
      vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
      const state = { pool, watched: false, warnings: 0, resyncs: 0 };
      onTestFinished(listen(({ topic }) => (state.resyncs += Number(topic === RESYNC))));
      const receiver = { pool, isWatched: () => state.watched, onDeaf: () => state.warnings++ };
      onTestFinished(await startReceiving(url, receiver));
      return state;
    }
    /** Each second leaves time for a real query. */
    async function pass(seconds) {
      for (let second = 0; second < seconds; second++) {
        await vi.advanceTimersByTimeAsync(1000);
        await sql(server.url, "SELECT 1");
      }
    }

    test.for([
      ["transaction", 1],
      ["session", 0],
    ])("PgBouncer in %s mode draws %i warnings", async ([mode, warnings], { skip }) => {
      skip(!PGBOUNCER, "PgBouncer is not installed.");
      const pooler = await startPgBouncer(server.url, mode);
      onTestFinished(pooler.stop);
      const state = await listening(pooler.url);
      state.watched = true;
      await pass(20);
      expect(state.warnings).toBe(warnings);
      expect(state.resyncs > 0, "screens are told to read again").toBe(warnings > 0);
    });

    test("is left asleep until a screen watches", async () => {
      const { url, cutConnections } = await createPostgresDatabase(server.url);
      const state = await listening(url);
      await cutConnections();
      await vi.waitUntil(() => state.pool.totalCount === 0, { timeout: 20_000 });
      await pass(20);
      const name = new URL(url).pathname.slice(1);
      const connected = `SELECT pid FROM pg_stat_activity WHERE datname = '${name}'`;
      expect(await sql(server.url, connected)).toEqual([]);

      state.watched = true;
      while (state.resyncs === 0) await pass(1);
      expect(await runningServers(state.pool)).toBe(1);
    });
  });
});
