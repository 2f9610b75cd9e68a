import { expect, expectAccessible, test } from "../support/browser";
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
