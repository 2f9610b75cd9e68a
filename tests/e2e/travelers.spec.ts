import { expect, expectAccessible, test } from "../support/browser";
import { asIfScoredEarlier } from "../support/old-scorer";
import { publishFlatGame } from "../support/published-game";
import { servedRoom } from "../support/room";

test("a director enters travelers without the mouse, and is refused an impossible score", async ({
  newPage,
}) => {
  const room = await servedRoom();
  const page = await newPage({ baseURL: room.server.url });
  const type = async (...results) => {
    for (const result of results) {
      await page.keyboard.type(result);
      await page.keyboard.press("Enter");
    }
  };
  const rows = page.getByRole("list", { name: /^Traveler/ }).locator("> li");
  try {
    await room.signIn(page, room.server.url);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/_next/static/**/*.js", (route) => released.then(() => route.continue()));
    await page.goto(`/direct/${room.gameId}/travelers`, { waitUntil: "commit" });
    await expect(page.getByLabel(/^1NS v/), "before the script has loaded").toBeDisabled();
    release();
    await expect(page.getByLabel(/^1NS v/)).toBeFocused();
    await type("4SN+1", "3nxw-2", "pass");
    await expect(page.getByRole("heading", { name: "Board 2" })).toBeVisible();

    await type("420");
    await expect(
      page.getByText("North-South vulnerable: no contract gives North-South +420."),
    ).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await type("62", '"', "-100");
    await type("b2");
    await expect(rows).toHaveText([/\+620.*1.5 \/ 0.5/, /\+620.*1.5 \/ 0.5/, /−100.*0 \/ 2/]);

    await page.keyboard.press("PageUp");
    await expect(rows).toHaveText([/\+450/, /\+300/, /Passed out/]);
    await type("4SN=");
    await rows.first().getByText("History").click();
    await expect(rows.first().getByRole("listitem")).toHaveText([
      /entered 4♠ N \+1/,
      /entered 4♠ N =/,
    ]);
    await expect(page.getByRole("heading", { name: "12 still to enter" })).toBeVisible();
  } finally {
    await page.close();
    await room.server.stop();
    room.remove();
  }
});

test("correcting a game that an earlier version scored differently shows what would move", async ({
  newPage,
}) => {
  const room = await servedRoom({
    async prepare(club) {
      await publishFlatGame(club);
      await asIfScoredEarlier(club.db, club.gameId, ({ standings, boards }) => {
        standings[0].percent = 49.5;
        boards[1].lines[0].nsPoints = 0.5;
      });
    },
  });
  const { url } = room.server;
  const page = await newPage({ baseURL: url, viewport: { width: 320, height: 640 } });
  const dialog = page.getByRole("dialog", { name: "Other figures would move too" });
  const results = async () => (await fetch(`${url}/api/v1/games/${room.gameId}/results`)).json();
  try {
    await room.signIn(page, url);
    await page.goto(`/direct/${room.gameId}/travelers?board=1`);
    await page.getByLabel(/^1NS v/).fill("4SN=");
    await page.keyboard.press("Enter");
    await expect(dialog).toContainText(/49\.50%.*58\.33%/);
    await page.keyboard.press("Enter");
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Not now" }).click();
    await expect(page.getByRole("alert").filter({ hasText: "Not saved" })).toContainText("4♠");

    const other = room.seatings.find(({ board }) => board === 2).id;
    const answer = await room.post(`${url}/api/v1/games/${room.gameId}/entries`, {
      id: "from-a-program",
      seatingId: other,
      baseId: `first-${other}`,
      result: { kind: "score", nsScore: 120 },
    });
    expect(await answer.json()).toMatchObject({ status: "accepted", publicationWaits: true });
    expect((await results()).publication).toBe(1);

    await page.goto(`/direct/${room.gameId}/scoring/awards`);
    await expect(page.getByText("is saved but not yet published")).toBeVisible();
    const amount = page.locator('[name^="amount:"]').first();
    await amount.fill("1.25");
    await amount.press("Enter");
    await dialog.getByRole("button", { name: "Not now" }).click();
    await expect(page.getByText("You left the published results").first()).toBeVisible();
    await expect(amount).toHaveValue("1.25");
    await amount.press("Enter");
    await expect(dialog).toContainText("1.25 black");
    await dialog.getByRole("button", { name: "Save and publish" }).click();
    await expect(page.getByText("is saved but not yet published")).toBeHidden();
    expect((await results()).publication).toBe(2);

    await page.getByRole("button", { name: "Try again" }).click();
    await expect.poll(async () => (await results()).publication).toBe(3);
  } finally {
    await page.close();
    await room.server.stop();
    room.remove();
  }
});
