import fs from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { enter, NOW } from "../../support/club";
import { servedClub } from "../../support/served-club";

let club;

beforeEach(async () => void (club = await servedClub({})));
afterEach(() => {
  vi.restoreAllMocks();
  club?.remove();
});

function save(db, index) {
  const ctx = { db, now: NOW, actor: { kind: "system" } };
  return enter(ctx, club.gameId, club.seatings[index].id, "4SN=", { id: `entry-${index}` });
}
const savedIds = async ({ db }) =>
  (await db.entry.findMany({ orderBy: { sequence: "asc" } })).map(({ id }) => id);

// Some file systems report a full disk on the write, and some only on the flush.
test.each(["writeSync", "fsyncSync"])(
  "a full disk (%s) gives an error, and the retry is saved once there is room",
  async (call) => {
    await club.open(async ({ db }) => {
      await save(db, 0);
      const full = vi.spyOn(fs, call).mockImplementation(() => {
        throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
      });
      await expect(save(db, 1)).rejects.toThrow();
      await expect(save(db, 1)).rejects.toThrow();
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
