/** A club on the embedded database, made once for a test file and put back before each test. */
import { cpSync } from "node:fs";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { servedClub } from "./served-club";
import { removeFolder, scratchFolder } from "./server";

/** Read it inside a test or hook: it is filled in before the first. */
export function useClubOnDisk() {
  const club = {} as Awaited<ReturnType<typeof servedClub>>;
  let original: string;
  beforeAll(async () => {
    original = scratchFolder();
    Object.assign(club, await servedClub({}));
    cpSync(club.dataFolder, original, { recursive: true });
  });
  beforeEach(() => {
    club.remove();
    cpSync(original, club.dataFolder, { recursive: true });
  });
  afterAll(() => {
    club.remove?.();
    removeFolder(original);
  });
  return club;
}
