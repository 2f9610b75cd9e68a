/** A served three-table game for browser tests, and a table's phone driven as a player would. */
import { expect } from "@playwright/test";
import { tableCodes } from "@/lib/club/room/codes";
import { servedClub } from "./served-club";

export const PHONE = { viewport: { width: 390, height: 780 } };

/** Three rounds of two boards. Table 1 plays boards 1 to 6 in order. */
export async function servedRoom({ prepare = undefined } = {}) {
  let codes;
  const club = await servedClub({
    prepare: async (made) => {
      codes = await tableCodes(made.director, made.gameId);
      await prepare?.(made);
    },
  });
  const [name, value] = club.cookies.director.split("=");
  return {
    ...club,
    server: await club.serve(),
    codes: codes.map(({ code }) => code),
    signIn: (page, url) => page.context().addCookies([{ name, value, url }]),
  };
}

const tap = (page, name) => page.getByRole("button", { name }).click();

/** Six taps, from the round's list of boards to the opponents' agreement. */
export async function tapIn(page, board, [level, suit, declarer, outcome]) {
  await tap(page, new RegExp(`^Board ${board}`));
  await tap(page, new RegExp(`^${level}$`));
  await tap(page, suit);
  await tap(page, declarer);
  await tap(page, outcome);
  await tap(page, "Opponents agree");
  await expect(page.getByRole("heading", { name: `Board ${board}`, exact: true })).toBeVisible();
}
