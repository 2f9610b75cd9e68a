import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { audit } from "@/lib/club/audit";
import { backUpIfDue, backupOverview, downloadBackup } from "@/lib/club/backups/backups";
import { setBackupStore } from "@/lib/db/client";
import { runIfDue } from "@/lib/server/job-runner";
import { JOBS } from "@/lib/server/jobs";
import { makeClub, NOW } from "../../support/club";
import { useDatabase } from "../../support/database";
import { removeFolder, scratchFolder } from "../../support/server";

const database = useDatabase();
const after = (minutes) => new Date(NOW.getTime() + minutes * 60_000);

test("of several servers that find a job due, one runs it, and none again until it is due", async () => {
  const runs = [];
  const job = { name: "count", everyMs: 10 * 60_000, run: async ({ now }) => runs.push(now) };
  for (const now of [after(0), after(5), after(10)]) {
    await Promise.all([1, 2, 3, 4].map(() => runIfDue(job, { ...database, now })));
  }
  expect(runs).toEqual([after(0), after(10)]);
});

test("a job whose server died is taken over when its lease ends", async () => {
  await database.db.jobRun.create({
    data: { name: "left", startedAt: NOW, leasedUntil: after(1) },
  });
  const job = { name: "left", everyMs: 1, run: async () => {} };
  expect(await runIfDue(job, { ...database, now: after(0.5) })).toBe(false);
  expect(await runIfDue(job, { ...database, now: after(1.5) })).toBe(true);
});

describe("automatic backups", () => {
  let folder;
  beforeEach(() => setBackupStore({ pool: database.pool, folder: (folder = scratchFolder()) }));
  afterEach(() => removeFolder(folder));

  const system = (now) => ({ db: database.db, actor: { kind: "system" }, now });
  const backsUp = async (minutes) => (await backUpIfDue(system(after(minutes)))) !== null;

  test("are made after a change and once a day, but never of an empty database", async () => {
    expect(await backsUp(0)).toBe(false);
    await makeClub(database.db);
    expect(await backsUp(0)).toBe(true);
    expect(await backsUp(15)).toBe(false);
    await audit(database.db, system(after(20)), "Changed something");
    expect(await backsUp(30)).toBe(true);
    expect(await backsUp(45)).toBe(false);
    expect(await backsUp(30 + 24 * 60)).toBe(true);
  });

  test("that fail are shown to the manager", async () => {
    const { manager } = await makeClub(database.db);
    writeFileSync(join(folder, "file"), "");
    setBackupStore({ pool: database.pool, folder: join(folder, "file") });
    expect((await backupOverview(manager)).failing).toBe(false);
    const job = JOBS.find(({ name }) => name === "backup");
    await expect(runIfDue(job, { ...database, now: NOW })).rejects.toThrow("No backup could be");
    expect((await backupOverview(manager)).failing).toBe(true);
  });

  test("are downloaded only by a manager, and no other file is", async () => {
    const { manager, director } = await makeClub(database.db);
    const { name } = await downloadBackup(manager);
    await expect(downloadBackup(director, name)).rejects.toMatchObject({ code: "forbidden" });
    writeFileSync(join(folder, "private.txt"), "");
    for (const other of ["private.txt", `../${name}`]) {
      await expect(downloadBackup(manager, other)).rejects.toMatchObject({ code: "not-found" });
    }
  });
});
