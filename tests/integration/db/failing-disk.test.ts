import fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { GET as getHealth } from "@/app/api/health/route";
import { diskWarning } from "@/lib/club/health";
import { setBackupStore, setDb } from "@/lib/db/client";
import { MEGABYTE } from "@/lib/db/disk-room";
import { isDiskFull } from "@/lib/errors/disk-full";
import { enter, NOW } from "../../support/club";
import { useClubOnDisk } from "../../support/club-on-disk";

const club = useClubOnDisk();

afterEach(() => void vi.restoreAllMocks());

function save(db, index) {
  const ctx = { db, now: NOW, actor: { kind: "system" } };
  return enter(ctx, club.gameId, club.seatings[index].id, "4SN=", { id: `entry-${index}` });
}
const savedIds = async ({ db }) =>
  (await db.entry.findMany({ orderBy: { sequence: "asc" } })).map(({ id }) => id);

async function healthOf(db, pool) {
  setDb(db);
  setBackupStore({ pool, folder: join(club.dataFolder, "backups"), dataFolder: club.dataFolder });
  const response = await getHealth();
  return { status: response.status, body: await response.json() };
}

function bytesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .reduce((sum, name) => sum + fs.statSync(join(folder, name)).size, 0);
}

function reportFree(megabytes) {
  const room = { blocks: 1e6, bavail: megabytes, bsize: MEGABYTE } as fs.StatsFs;
  vi.spyOn(fs, "statfsSync").mockReturnValue(room as never);
  vi.spyOn(fs.promises, "statfs").mockResolvedValue(room as never);
}

/** 100 kB a row. */
const fill = (pool, rows) =>
  pool.query(`CREATE TABLE IF NOT EXISTS bulk (line text STORAGE EXTERNAL);
    INSERT INTO bulk SELECT repeat('x', 100000) FROM generate_series(1, ${rows})`);

// Some file systems report a full disk on the write, and some only on the flush.
test.each(["writeSync", "fsyncSync"])(
  "a full disk (%s) gives an error, and the retry is saved once there is room",
  async (call) => {
    await club.open(async ({ db, pool }) => {
      await save(db, 0);
      const full = vi.spyOn(fs, call).mockImplementation(() => {
        throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
      });
      await expect(save(db, 1)).rejects.toSatisfy(isDiskFull);
      await expect(save(db, 1)).rejects.toSatisfy(isDiskFull);
      expect(await healthOf(db, pool)).toMatchObject({
        status: 503,
        body: { status: "unavailable", disk: "full", error: expect.stringMatching(/disk is full/) },
      });
      full.mockRestore();
      await expect(save(db, 1)).resolves.toMatchObject({ status: "accepted" });
    });
    expect(await club.open(savedIds)).toEqual(["entry-0", "entry-1"]);
  },
);

// Windows does not let an open database be deleted.
test.skipIf(process.platform === "win32")(
  "a database deleted while in use gives errors, and no empty one takes its place",
  () =>
    club.open(async ({ db }) => {
      await save(db, 0);
      fs.rmSync(join(club.dataFolder, "db"), { recursive: true });
      await expect(save(db, 1)).rejects.toThrow();
      await expect(save(db, 1)).rejects.toThrow();
      expect(fs.existsSync(join(club.dataFolder, "db"))).toBe(false);
    }),
);

test("a damaged database is refused in plain words, and left as it is", async () => {
  const control = join(club.dataFolder, "db/global/pg_control");
  fs.writeFileSync(control, "damaged");
  await expect(club.open(savedIds)).rejects.toThrow(/cannot be opened.*restore a backup\.$/);
  expect(fs.readFileSync(control, "utf8")).toBe("damaged");
});

test("a database that has lost its version file is not written over", async () => {
  fs.rmSync(join(club.dataFolder, "db/PG_VERSION"));
  const control = join(club.dataFolder, "db/global/pg_control");
  const before = fs.readFileSync(control);
  await expect(club.open(savedIds)).rejects.toThrow("cannot be opened");
  expect(fs.readFileSync(control)).toEqual(before);
});

test("the manager is warned before the disk is full, and health says so", () =>
  club.open(async ({ db, pool }) => {
    const as = (actor) => diskWarning({ db, now: NOW, actor });
    reportFree(500);
    expect(await healthOf(db, pool)).toEqual({ status: 200, body: { status: "ok", disk: "ok" } });
    expect(await as({ kind: "system" })).toBeNull();
    reportFree(499);
    expect(await healthOf(db, pool)).toEqual({ status: 200, body: { status: "ok", disk: "low" } });
    expect(await as({ kind: "system" })).toMatchObject({ holds: "data", full: false });
    reportFree(15);
    expect(await healthOf(db, pool)).toMatchObject({ status: 200, body: { disk: "full" } });
    expect(await as({ kind: "system" })).toMatchObject({ holds: "data", full: true });
    setBackupStore({ pool, folder: club.dataFolder });
    expect(await as({ kind: "system" })).toMatchObject({ holds: "backups", full: true });
  }));

test("after a write that fills the disk, the reserve lets the club go on, and no file stays open", () =>
  club.open(async ({ db, pool }) => {
    await save(db, 0);
    const reserve = join(club.dataFolder, "db.reserve");
    const { writeSync, openSync, closeSync } = fs;
    const opened = new Set();
    let room = 2 * MEGABYTE;
    reportFree(2);
    vi.spyOn(fs, "openSync").mockImplementation((...given) => {
      const file = openSync(...given);
      opened.add(file);
      return file;
    });
    vi.spyOn(fs, "closeSync").mockImplementation((file) => {
      opened.delete(file);
      closeSync(file);
    });
    // The disk has room again only once the reserve is given up.
    const disk = vi.spyOn(fs, "writeSync").mockImplementation(((...given) => {
      if (!fs.existsSync(reserve)) disk.mockRestore();
      else if (room < 0) throw Object.assign(new Error("full"), { code: "ENOSPC" });
      const bytes = Reflect.apply(writeSync, fs, given);
      room -= bytes;
      return bytes;
    }) as never);

    await expect(fill(pool, 100)).rejects.toSatisfy(isDiskFull);
    await save(db, 1).catch(() => {});
    expect(opened.size).toBe(0);
    await save(db, 1);
    expect(await savedIds({ db })).toEqual(["entry-0", "entry-1"]);
  }));

test("a long run of writes, as in an import, does not let the log grow without end", () =>
  club.open(async ({ pool }) => {
    for (let file = 0; file < 10; file++) await fill(pool, 100);
    // 100 MB was written. A checkpoint every 32 MB leaves at most four files of 16.
    expect(bytesIn(join(club.dataFolder, "db/pg_wal"))).toBeLessThan(65 * MEGABYTE);
  }));

test("a club's database beside a leftover mark of an unfinished one opens whole", async () => {
  await club.open(({ db }) => save(db, 0));
  fs.writeFileSync(join(club.dataFolder, "db.unfinished"), "");
  expect(await club.open(savedIds)).toEqual(["entry-0"]);
  expect(fs.existsSync(join(club.dataFolder, "db.unfinished"))).toBe(false);
});

test("one there that does not open is set aside, not deleted", async () => {
  fs.writeFileSync(join(club.dataFolder, "db.unfinished"), "");
  fs.writeFileSync(join(club.dataFolder, "db/global/pg_control"), "damaged");
  const bytes = bytesIn(join(club.dataFolder, "db/base"));
  await club.open(({ pool }) => pool.query("SELECT 1"));
  expect(bytesIn(join(club.dataFolder, "db.set-aside/base"))).toBe(bytes);
});
