import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test as base } from "../support/browser";
import { startGame } from "../support/club";
import { PHONE, tapIn } from "../support/room";
import { servedClub } from "../support/served-club";
import { hasSharedData, sharedData } from "../support/shared-data";
import { checkInTeams } from "../support/team-game";
import { saveRuling, tap } from "../support/wizard";

const TABLES = [1, 2, 3, 4, 5, 6, 7];
const codeOf = (table) => `TABLE${table}`;
const DOWN_ONE = {
  kind: "played",
  contract: { level: 4, strain: "S", risk: "" },
  declarer: "S",
  tricks: 9,
};
/** West ruffs trick nine and the defense wins twice more. */
const REVOKE = ["Revoke", "West", "No, nothing unusual", "Trick 9", "West", "2", "10"];

async function prepare({ director, db }) {
  const gameId = await checkInTeams(director, 7, { id: "swiss", time: "13:00" });
  const data = TABLES.map((table) => ({ gameId, section: "A", table, code: codeOf(table) }));
  await db.tableCode.createMany({ data });
  await checkInTeams(director, 4, { id: "few", time: "10:00" });
  await startGame(director, { id: "twelve", time: "08:00", pairs: 12, boards: 24 });
}

async function openClub() {
  const club = await servedClub({ prepare });
  const server = await club.serve();
  return { ...club, url: server.url, close: () => server.stop().finally(club.remove) };
}

// As a worker's fixture, it would make Playwright start a new worker, and the demo again.
let opened;

/** These tests share a small club of their own, and `page` is its director's. */
const test = base.extend({
  club: async ({}, use) => use(await (opened ??= openClub())),
  baseURL: ({ club }, use) => use(club.url),
  newPhone: async ({ browser, baseURL }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.push(await browser.newContext({ ...PHONE, baseURL, ...options }));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  page: async ({ page, club }, use) => {
    const [name, value] = club.cookies.director.split("=");
    await page.context().addCookies([{ name, value, url: club.url }]);
    page.on("dialog", (dialog) => dialog.accept());
    await use(page);
  },
});

test.afterAll(({ club }) => club.close());

const linesOf = async (page) =>
  (await (await page.request.get("/api/v1/games/swiss/travelers")).json()).lines;

/** The same result at both tables, so each of these matches is a tie. */
async function playFlat(page, wanted) {
  for (const line of (await linesOf(page)).filter((each) => !each.result && wanted(each))) {
    const data = { id: crypto.randomUUID(), seatingId: line.id, result: DOWN_ONE };
    await expect(await page.request.post("/api/v1/games/swiss/entries", { data })).toBeOK();
  }
}

async function post(page, round) {
  await tap(page, `Post round ${round}`);
  await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toBeVisible();
}

test("seven teams play a Swiss with a three-way, and a revoke changes the winner", async ({
  page,
  newPhone,
}) => {
  test.setTimeout(300_000);
  await page.goto("/direct/swiss/swiss");
  await page.getByLabel("Rounds", { exact: true }).fill("3");
  await page.getByLabel("Boards a match").fill("2");
  await tap(page, "Go to the first draw");
  await expect(page.getByText("Three-way, in rounds 1 and 2")).toBeVisible();
  await post(page, 1);

  const first = (await linesOf(page)).filter(({ board }) => board === 1);
  const [home, away] = first
    .filter(({ match }) => match === first.find(({ leg }) => !leg).match)
    .map(({ table }) => table);
  const paper = first.find(({ table }) => table === home).match;
  const revoked = first.find(({ leg }) => leg === 1);

  // One match is scored on paper: its winners report 5 IMPs with no wifi, and the losers agree.
  const phone = await newPhone();
  await phone.goto(`/t/${codeOf(home)}`);
  await tap(phone, "Report the margin", `Team ${home} won`);
  await expect(phone.getByLabel("By how many IMPs?")).toBeFocused();
  await phone.keyboard.type("5");
  await phone.context().setOffline(true);
  await tap(phone, `Send: Team ${home} won by 5 IMPs`);
  await expect(phone.getByText("Waiting to send")).toBeVisible();
  await phone.context().setOffline(false);
  await expect(phone.getByText(`Team ${away} must confirm it`)).toBeVisible();
  await phone.goto(`/t/${codeOf(away)}`);
  await expectAccessible(phone);
  await tap(phone, `Team ${away} agrees`);
  await expect(
    phone.getByText(`Victory points: 7 to Team ${away}, 13 to Team ${home}`),
  ).toBeVisible();

  await phone.goto(`/t/${codeOf(revoked.table)}`);
  await tapIn(phone, 1, [4, /spades/i, "South", /\b9 tricks/]);
  await expect(phone.getByText("Saved", { exact: true })).toBeVisible();
  await playFlat(page, ({ round, match }) => round === 1 && match !== paper);

  // The director's swap would make a rematch, so it comes with a warning, and is dropped.
  await expect(page.getByText(/finish their three-way/)).toBeVisible();
  const leaders = await page
    .getByRole("list", { name: "The draw" })
    .getByRole("listitem")
    .first()
    .innerText();
  await page.getByText("Change the draw").click();
  await page
    .getByLabel("Swap", { exact: true })
    .selectOption([...leaders.matchAll(/Team (\d)/g)][1][1]);
  await page.getByLabel("With", { exact: true }).selectOption(String(away));
  await tap(page, "Swap them");
  await expect(page.getByText(`Team ${home} and Team ${away} have already met.`)).toBeVisible();
  await expectAccessible(page);
  await page.goto("/direct/swiss/swiss");

  await phone.goto("/room/swiss");
  await expect(phone.getByRole("heading", { name: "Round 1 of 3 is over" })).toBeVisible();
  await post(page, 2);
  await expect(phone.getByRole("row").nth(1)).toContainText(
    new RegExp(`Team ${home}\\s*13\\s*Table \\d`),
  );
  await playFlat(page, ({ round }) => round === 2);
  await expect(page.getByText("Three-way, in two half matches")).toBeVisible();
  await post(page, 3);

  const typed = (await linesOf(page)).find(({ round, leg }) => round === 3 && !leg);
  const card = page.getByRole("listitem", { name: new RegExp(`^Team ${typed.table} against`) });
  await card.getByText("Type the margin").click();
  await card.getByLabel("A tie").check();
  await card.getByRole("button", { name: "Save" }).click();
  await playFlat(page, ({ round, match }) => round === 3 && match !== typed.match);
  await expect(page.getByText("Every match is scored.")).toBeVisible();

  const visitor = await newPhone({ javaScriptEnabled: false });
  const leader = visitor.getByRole("table", { name: "Wall chart" }).getByRole("row").nth(1);
  const openMatch = () => visitor.goto(`/games/swiss/matches/${encodeURIComponent(revoked.match)}`);
  await visitor.goto("/games/swiss");
  await expect(leader).toContainText(new RegExp(`Team ${home}\\s*33`));
  await openMatch();
  await expect(visitor.getByText("The boards are shown once")).toBeVisible();
  expect(await visitor.content()).not.toContain("−50");

  // Two tricks turn −50 into +450. The swing of 500 is 11 IMPs, and the tie becomes 15 to 5.
  await page.goto(`/direct/swiss/calls/new?seating=${encodeURIComponent(revoked.id)}`);
  await tap(page, ...REVOKE);
  await saveRuling(page);
  await page.goto("/direct/swiss/publish");
  await tap(page, "Publish the results");
  await expect(page.getByText("The results are published.")).toBeVisible();

  await visitor.goto("/games/swiss");
  await expect(leader).toContainText(new RegExp(`Team ${revoked.table}\\s*35`));
  await openMatch();
  await expect(visitor.getByText(`Team ${revoked.table} won by 11 IMPs`)).toBeVisible();
  await expect(visitor.getByRole("row").nth(1)).toContainText(/\+450.*−50\s*11/);
  await expect(visitor.getByText("9 tricks + 2 transferred")).toBeVisible();
  await phone.goto(visitor.url());
  await expectAccessible(phone);
  await phone.goto("/games/swiss");
  await expectAccessible(phone);
});

test("four teams are offered a round robin, which can be taken back, or left by a team", async ({
  page,
}) => {
  await page.goto("/direct/few/swiss");
  await tap(page, "Start the round robin", "Take back the round robin", "Start the round robin");
  await expect(page.getByText("Round robin, 3 × 8 boards")).toBeVisible();
  await page.getByText("A late or leaving team").click();
  await page.getByLabel("Team that is leaving").selectOption("Team 4");
  await tap(page, "Withdraw");
  await expect(page.getByText("Team 4 is out from round 2.")).toBeVisible();
  const byes = page.getByRole("cell", { name: "12 Bye" });
  await page.getByRole("link", { name: "Wall chart" }).click();
  await expect(byes).toHaveCount(2);

  await page.goto("/direct/few/swiss");
  await page.getByText("A late or leaving team").click();
  await tap(page, "Bring it back");
  await expect(page.getByText("Team 4 is out")).toBeHidden();
  const card = page.getByRole("listitem", { name: "Team 1 against Team 2" });
  await card.getByText("Type the margin").click();
  await card.getByLabel("A tie").check();
  await card.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  await expect(card).toContainText("10 VP");

  // A ruling cannot change that margin, and each screen says so until the director settles it.
  await page.goto("/direct/few/calls/new?seating=r1:t1:t2:1");
  await tap(page, "Procedural penalty", "North-South", "Arriving late", "1 victory point");
  await saveRuling(page);
  const data = { id: crypto.randomUUID(), seatingId: "r1:t1:t2:2", result: DOWN_ONE };
  await expect(await page.request.post("/api/v1/games/few/entries", { data })).toBeOK();
  await page.goto("/direct/few/calls/new?seating=r1:t1:t2:2");
  await tap(page, ...REVOKE);
  await expect(page.getByText("This match was scored by its margin")).toBeVisible();
  await saveRuling(page);
  await page.goto("/direct/few/publish");
  await page.getByRole("link", { name: /margin allows for the ruling on board 2/ }).click();
  await tap(page, "The margin already allows for it");
  await expect(card).toContainText("Scored");
  await page.getByRole("link", { name: "Wall chart" }).click();
  await expect(page.getByRole("row", { name: /Team 1 Penalty 1 9\b/ })).toBeVisible();
  await expect(byes).toHaveCount(0);
});

test("the full recap of twelve pairs takes two pages", async ({ page }) => {
  await page.goto("/direct/twelve/print/recap?boards=1");
  await expect(page.getByRole("heading", { name: /^Board \d+$/ })).toHaveCount(24);
  for (const format of ["Letter", "A4"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type\s*\/Page\b/g), format).toHaveLength(2);
  }
});

test("an imported team game has the same wall chart and scorecards", async ({ page }) => {
  test.skip(!hasSharedData, "../shared/data is absent");
  await page.goto("/direct/import");
  await page
    .getByLabel("Choose a file")
    .setInputFiles(sharedData("usebio/teamsscorer-multiple-teams.xml"));
  await tap(page, "Import this game");
  await page.waitForURL(/\/direct\/(?!import)/);
  await page.goto(page.url().replace("/direct/", "/games/"));
  // Its ten teams played eight matches each, in rounds that do not line up.
  await expect(page.getByRole("columnheader", { name: /^Match \d/ })).toHaveCount(8);
  await page
    .getByRole("link", { name: /^Round \d+ against .* Won by/ })
    .first()
    .click();
  // A heading, three boards and the total.
  await expect(page.getByRole("table", { name: "Scorecard" }).getByRole("row")).toHaveCount(5);
});

test("a director deals a set, prints it, and loads its file again, unseen by a visitor", async ({
  page,
  request,
  club,
}) => {
  await page.goto(`/direct/${club.gameId}/deals`);
  await tap(page, "Deal the boards");
  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download for a dealing machine" }).click();
  const buffer = await readFile(await (await saved).path());

  await tap(page, "Remove");
  await expect(page.getByRole("region", { name: "This game's deals" })).toBeHidden();
  await page
    .getByLabel("PBN file")
    .setInputFiles({ name: "night.pbn", mimeType: "text/plain", buffer });
  await expect(page.getByText("Boards 1–36, without makeable contracts.")).toBeVisible();
  await expectAccessible(page);
  await tap(page, "Use these deals");
  await page.getByRole("link", { name: "See and print the hands" }).click();
  await expect(page.getByRole("img", { name: /^Board \d+\./ })).toHaveCount(36);
  for (const format of ["Letter", "A4"]) {
    const printed = (await page.pdf({ format })).toString("latin1");
    expect(printed.match(/\/Type \/Page\b/g).length, `pages of ${format}`).toBeLessThanOrEqual(3);
  }

  const hands = `/games/${club.gameId}/hands`;
  expect(await (await request.get(hands)).text()).not.toContain("♠");
  expect((await request.get(`${hands}/pbn`)).status()).toBe(403);
});
