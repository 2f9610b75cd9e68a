import { chromium } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/browser";
import { launchOptions } from "../support/chromium";
import { makeGame } from "../support/club";
import { countMitchell } from "../support/count-mitchell";
import { PHONE, servedRoom, tapIn } from "../support/room";
import { saveRuling, tap as answer } from "../support/wizard";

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

const FIVE = [1, 2, 3, 4, 5];
const PAIRS = ["NS", "EW"].flatMap((side) => FIVE.map((number) => `${number}${side}`));
const SURNAMES = "Ash Birch Cedar Elm Fir Hazel Larch Maple Oak Pine".split(" ");
const playersOf = (pair) =>
  ["Kim", "Lou"].map((name) => `${name} ${SURNAMES[PAIRS.indexOf(pair)]}`);

/** The first four rounds of a five-table Mitchell. North makes 3NT, with up to two overtricks. */
const NIGHT = [1, 2, 3, 4].flatMap((round) =>
  FIVE.flatMap((table) =>
    [1, 2].map((nth) => {
      const board = 2 * ((table + round - 2) % 5) + nth;
      const [ns, ew] = [`${table}NS`, `${((table - round + 5) % 5) + 1}EW`];
      const over = (table * table + board * round) % 3;
      return { round, table, board, ns, ew, over, missed: ew === "5EW" && round >= 3 };
    }),
  ),
);

/** What each line should count as. Vulnerability adds the same to every 3NT on a board. */
function ruled({ table, board, over, missed }) {
  if (missed) return { averages: ["plus", "minus"] };
  if (table === 2 && board === 3) return { averages: ["minus", "plus"] };
  return { score: table === 1 && board === 1 ? 420 : 400 + 30 * over };
}

test("a night with repairs and rulings is published as a separate count has it", async ({
  newPage,
}) => {
  test.setTimeout(240_000);
  let gameId;
  const room = await servedRoom({
    async prepare({ db }) {
      gameId = await makeGame(db, { date: "2026-11-03" });
      await db.member.createMany({ data: PAIRS.flatMap(playersOf).map((name) => ({ name })) });
    },
  });
  const baseURL = room.server.url;
  const game = `/direct/${gameId}`;
  const director = await newPage({ baseURL });
  const phones = [await newPage({ baseURL, ...PHONE }), await newPage({ baseURL, ...PHONE })];
  const visitor = await newPage({ baseURL, viewport: { width: 320, height: 640 } });

  const phonesPlay = (round) =>
    Promise.all(
      phones.map(async (phone, index) => {
        if (round > 1) await tap(phone, `Start round ${round}`);
        for (const { table, board, over, missed, ...line } of NIGHT) {
          if (line.round !== round || table !== index + 1 || missed) continue;
          const other = [4, "Spades", "South", "9 tricks"];
          const isRevoke = table === 1 && board === 1;
          await tapIn(phone, board, isRevoke ? other : [3, "NT", "North", `${9 + over} tricks`]);
          await tap(phone, "Go on");
        }
      }),
    );
  async function makeRepair() {
    await tap(director, "Make this repair");
    await director.waitForURL(/made=/);
  }
  async function type(pair, text) {
    await director.getByLabel(new RegExp(`^${pair} v`)).fill(text);
    await director.keyboard.press("Enter");
  }
  async function rule(board, pair, ...answers) {
    await director.goto(`${game}/travelers?board=${board}`);
    await director.getByRole("link", { name: new RegExp(`^Ruling for.*${pair}`) }).click();
    await answer(director, ...answers);
    await saveRuling(director);
  }

  try {
    await room.signIn(director, baseURL);

    await test.step("ten pairs check in and are seated", async () => {
      await director.goto(`${game}/check-in`);
      await director.getByPlaceholder("A few letters").focus();
      for (const pair of PAIRS) {
        for (const name of playersOf(pair)) {
          await director.keyboard.insertText(name);
          await expect(director.getByRole("option", { selected: true, name })).toBeVisible();
          await director.keyboard.press("Enter");
        }
        await expect(director.getByRole("region", { name: "Just checked in" })).toContainText(
          playersOf(pair).join(" & "),
        );
      }
      await director.goto(`${game}/movement?pairs=10&boards=10&winners=2`);
      await director.getByLabel("Seat the pairs").selectOption("given");
      await director
        .getByRole("button", { name: /^Use this movement/ })
        .first()
        .click();
      await expect(director.getByRole("heading", { name: "Who sits where" })).toBeVisible();
      await director.goto(`${game}/tables/phones`);
      for (const [index, phone] of phones.entries())
        await phone.goto(await director.locator("a[href^='/t/']").nth(index).getAttribute("href"));
    });

    await test.step("tables 1 and 2 use phones, and West's revoke is ruled on", async () => {
      await phonesPlay(1);
      await phonesPlay(2);
      await rule(1, "1NS", "Revoke", "West", "No, nothing unusual", "Trick 9", "West", "2", "10");
      await expect(director.getByText("9 tricks + 2 transferred: +450").first()).toBeVisible();
    });

    await test.step("a pair leaves after round 2, and round 5 is cut", async () => {
      await director.goto(`${game}/repairs/pair-leaves`);
      const label = `Pair 5EW: ${playersOf("5EW").join(" & ")}`;
      await director.getByLabel("Which pair?").selectOption({ label });
      await director.getByLabel("The first round they will not finish").selectOption("3");
      await director.getByLabel("Give their opponents average-plus").check();
      await makeRepair();
      await phonesPlay(3);
      await expect(phones[1].getByText("No play at this table this round.")).toBeVisible();
      await director.goto(`${game}/repairs/cut-rounds`);
      await makeRepair();
      await phonesPlay(4);
      await expect(phones[0].getByText("That was your last round")).toHaveCount(2);
    });

    await test.step("the other tables' travelers are typed, and a score is adjusted", async () => {
      const onPaper = NIGHT.filter(({ table, missed }) => table > 2 && !missed);
      await director.goto(`${game}/travelers`);
      for (const { board, ns, over } of onPaper.toSorted((a, b) => a.board - b.board)) {
        await director.getByRole("button", { name: new RegExp(`^Board ${board}\\b`) }).click();
        await type(ns, over ? `3NN+${over}` : "3NN=");
      }
      await expect(director.getByRole("heading", { name: "All entered" })).toBeVisible();
      const fault = ["Directly at fault", "Not at fault"];
      await rule(3, "2NS", "Adjusted score", "Average-plus", ...fault, "Continue");
    });

    await test.step("the count under the revoke is corrected, and the game published", async () => {
      await director.goto(`${game}/travelers?board=1`);
      await type("1NS", "4SS-2");
      await director.getByRole("link", { name: "Publish", exact: true }).click();
      await director.getByRole("link", { name: "Finish board 1" }).click();
      await tap(director, "Keep the ruling");
      await expect(director.getByText("History")).toBeVisible();
      await director.getByRole("link", { name: "Publish", exact: true }).click();
      await tap(director, "Publish the results");
      await expect(director.getByText("The results are published.")).toBeVisible();
    });

    await visitor.goto(`/games/${gameId}`);
    const counted = countMitchell(NIGHT.map((line) => ({ ...line, ...ruled(line) })));
    for (const [side, name] of Object.entries({ NS: "North-South", EW: "East-West" })) {
      const rows = visitor.getByRole("table", { name: `${name} ranking` }).locator("tbody tr");
      await expect(rows).toHaveText(
        counted[side].map(
          ({ pair, place, percent }) =>
            new RegExp(`^${place}=?${playersOf(pair).join(" & ")}.*${percent.toFixed(2)}%`),
        ),
      );
    }
    await expect(visitor.getByRole("row", { name: "Kim Pine" })).toContainText("Left in round 3");
    await expect(visitor.getByText("8 tricks + 2 transferred (Law 64A1): +420")).toBeVisible();
  } finally {
    await Promise.all([director, visitor, ...phones].map((page) => page.close()));
    await room.server.stop();
    room.remove();
  }
});
