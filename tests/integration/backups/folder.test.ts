import fs from "node:fs";
import { basename } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { storeBackup, storedBackups } from "@/lib/db/backups/folder";
import { useDatabase } from "../../support/database";
import { removeFolder, scratchFolder } from "../../support/server";

const database = useDatabase({ keepBetweenTests: true });
let folder;

beforeEach(() => void (folder = scratchFolder()));
afterEach(() => {
  vi.restoreAllMocks();
  removeFolder(folder);
});

const store = (year) => storeBackup(database.pool, folder, "automatic", new Date(`${year}-03-01`));

test("a backup stamped by a wrong clock is kept, but listed last and marked", async () => {
  for (const year of [2025, 2036, 2026]) await store(year);
  const listed = await storedBackups(folder, new Date("2026-03-02"));
  expect(listed.map(({ createdAt, misdated }) => [createdAt.getUTCFullYear(), misdated])).toEqual([
    [2026, false],
    [2025, false],
    [2036, true],
  ]);
});

test("a backup waits for a program that synchronizes the folder to let go of it", async () => {
  const rename = vi.spyOn(fs.promises, "rename");
  for (const code of ["EBUSY", "EPERM", "EACCES"]) {
    rename.mockRejectedValueOnce(Object.assign(new Error(code), { code, syscall: "rename" }));
  }
  const path = await store(2026);
  expect(rename).toHaveBeenCalledTimes(4);
  expect(fs.readdirSync(folder)).toEqual([basename(path)]);
});
