import { chromium } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/browser";
import { launchOptions } from "../support/chromium";
import { PHONE, servedRoom, tapIn } from "../support/room";

/** North makes 1NT at tables 1, 2 and 3 with nine, eight and seven tricks. */
const PLAY = ["9 tricks", "8 tricks", "7 tricks"].map((tricks) => [1, "NT", "North", tricks]);
const boardsOf = (table, round) => [1, 2].map((nth) => 2 * ((table + round - 2) % 3) + nth);
const tap = (page, name) => page.getByRole("button", { name }).click();

async function playRound(phone, table, round) {
  if (round > 1) await tap(phone, `Start round ${round}`);
  for (const board of boardsOf(table, round)) {
    await tapIn(phone, board, PLAY[table - 1]);
    await tap(phone, "Go on");
  }
}

test("a whole night on plain http loses nothing when a phone goes offline", async ({
  watchErrors,
  expectedErrors,
}) => {
  test.setTimeout(240_000);
  expectedErrors.push(/net::ERR_/);
  const room = await servedRoom();
  // A name other than localhost, so that the browser withholds what it does on a room's network.
  const args = [...launchOptions.args, "--host-resolver-rules=MAP club.test 127.0.0.1"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const baseURL = room.server.url.replace("localhost", "club.test");
  const open = async (path, options = PHONE) => {
    const context = await browser.newContext({ baseURL, ...options });
    watchErrors(context);
    const page = await context.newPage();
    if (path.startsWith("/direct")) await room.signIn(page, baseURL);
    await page.goto(path);
    return page;
  };

  try {
    const phones = await Promise.all(room.codes.map((code) => open(`/t/${code}`)));
    const director = await open(`/direct/${room.gameId}/tables`);
    const wall = await open(`/room/${room.gameId}`, {});
    const everyTablePlays = (round) =>
      Promise.all(phones.map((phone, index) => playRound(phone, index + 1, round)));
    expect(await phones[0].evaluate(() => isSecureContext)).toBe(false);

    await test.step("round 1: the server's answer to table 3 is lost", async () => {
      await phones[2].route(
        "**/entries",
        async (route) => {
          await route.fetch({
            url: route.request().url().replace("club.test", "localhost"),
            headers: { "content-type": "application/json" },
          });
          await route.abort();
        },
        { times: 1 },
      );
      await everyTablePlays(1);
      await expect(phones[0].getByRole("region", { name: "The move" })).toContainText(
        "Table 2, East-West",
      );
      await expect(phones[2].getByText("Saved", { exact: true })).toHaveCount(2);
      await expect(wall.getByRole("heading", { name: "Round 2 of 3" })).toBeVisible();
      await expectAccessible(phones[0]);
    });

    await test.step("round 2: table 2 is offline, and the director corrects its board 5", async () => {
      await phones[1].context().setOffline(true);
      await everyTablePlays(2);
      await expect(phones[1].getByText("2 waiting to be sent")).toBeVisible();
      await expect(phones[1].getByText("Saved", { exact: true })).toHaveCount(0);

      const laptop = await open(`/direct/${room.gameId}/travelers?board=5`, {});
      for (const typed of ["1NN+1", "1NN+3"]) {
        await laptop.getByLabel(/^2NS v/).fill(typed);
        await laptop.keyboard.press("Enter");
      }
      await expect(laptop.getByText("History")).toBeVisible();
      await phones[1].context().setOffline(false);
      await expect(phones[1].getByText("With the director")).toBeVisible();
      await expect(director.getByText("Table 2 sent: 1NT by North, 8 tricks.")).toBeVisible();
      await expectAccessible(director);
      await tap(director, "Keep what is scored");
      await expect(phones[1].getByRole("button", { name: /^Board 5/ })).toContainText("1NT N +3");
    });

    await test.step("round 3: another phone takes over table 1 and calls the director", async () => {
      phones[0] = await open("/t");
      await phones[0].getByLabel("Table code").fill(room.codes[0].toLowerCase());
      await tap(phones[0], "Open the table");
      await expect(phones[0].getByRole("heading", { name: "Round 3" })).toBeVisible();
      await tap(phones[0], "Director, please");
      await expect(director.getByRole("heading", { name: /Table 1, board 5/ })).toBeVisible();

      await tapIn(phones[0], 5, PLAY[0]);
      await expect(phones[0].getByRole("table").getByRole("row")).toHaveText([
        /Contract/,
        /\+180/,
        /\+150/,
        /\+90/,
      ]);
      await tap(phones[0], "Go on");
      await tapIn(phones[0], 6, PLAY[0]);
      await Promise.all([playRound(phones[1], 2, 3), playRound(phones[2], 3, 3)]);
      await expect(director.getByText("Finished", { exact: true })).toHaveCount(3);
    });

    await director.goto(`/direct/${room.gameId}/publish`);
    await expect(director.getByText("1 director call is still open.")).toBeVisible();
    await director.getByLabel("Publish anyway").check();
    await tap(director, "Publish the results");
    // Of 12 matchpoints: five tops and an average; five averages and the corrected top; six bottoms.
    await expect(wall.getByRole("table", { name: "North-South" }).getByRole("row")).toHaveText([
      /1NS91.67%/,
      /2NS58.33%/,
      /3NS0.00%/,
    ]);
  } finally {
    await browser.close();
    await room.server.stop();
  }

  const entries = await room.open(({ db }) =>
    db.entry.findMany({ where: { source: { startsWith: "Table" } } }),
  );
  room.remove();
  expect(entries).toHaveLength(18);
  expect(new Set(entries.map(({ seatingId }) => seatingId)).size).toBe(18);
  expect(entries.filter(({ status }) => status === "accepted")).toHaveLength(17);
});
