import { readFileSync } from "node:fs";
import { addDays } from "@/lib/dates/local-date";
import { expect, expectAccessible, signInAs, test } from "../support/browser";
import { startServer } from "../support/server";
import { startSmtp } from "../support/smtp";

/** Far enough ahead to be clear of the demo's games and of other tests'. */
const YEAR = new Date().getFullYear() + 3;

test("a weekly game is added, changed, booked and canceled, and the player sees why", async ({
  page,
  newPage,
  request,
}) => {
  const [first, last] = [`${YEAR}-03-02`, `${YEAR}-03-23`];
  await signInAs(page, "manager");
  await page.goto("/manage/schedule/new");
  await page.getByLabel("Date", { exact: true }).fill(first);
  await page.getByLabel("Name", { exact: true }).fill("Spring Pairs");
  await page.getByLabel("Most players").fill("2");
  await page.getByLabel("Repeat every week").check();
  await page.getByLabel("Last day").fill(last);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Add the game" }).click();
  await expect(page.getByText("4 dates were added.")).toBeVisible();

  await page.getByRole("link", { name: /^Spring Pairs.*March 9/ }).click();
  await page.getByLabel("Kind").selectOption("Unit STaC");
  await expect(page.getByLabel("Fee per player")).toHaveValue("12");
  await page
    .getByRole("group", { name: "Dates to change" })
    .getByLabel("This and all later")
    .check();
  await page.getByRole("button", { name: "Save changes" }).click();
  await expect(page.getByText("Saved, with 2 later dates.")).toBeVisible();
  await page.getByText("Take a booking").click();
  await page.getByLabel("Player", { exact: true }).fill("Clara Squeeze");
  await page.getByLabel("Partner", { exact: true }).fill("Dev Endplay");
  await page.getByRole("button", { name: "Add the booking" }).click();
  await expect(page.getByRole("heading", { name: "Bookings: 2 of 2 players" })).toBeVisible();

  const player = await newPage({ viewport: { width: 390, height: 800 } });
  await player.goto(`/schedule?month=${YEAR}-03`);
  await player
    .getByRole("listitem")
    .filter({ hasText: "March 9" })
    .getByRole("link", { name: "Book" })
    .click();
  await player.getByRole("link", { name: "Sign in to book" }).click();
  await player.getByRole("button", { name: "Sign in as a player" }).click();
  await player.getByLabel(/artner's name/).fill("Iris Tenace");
  await expectAccessible(player);
  await player.getByRole("button", { name: "Join the waiting list", exact: true }).click();
  await expect(
    player.getByText("Ada Finesse and Iris Tenace are 1st on the waiting list."),
  ).toBeVisible();

  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Remove Clara Squeeze and Dev Endplay" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Ada Finesse" })).toContainText(
    "Booked",
  );
  await player.goto("/me");
  await expect(player.getByText("Ada Finesse and Iris Tenace are booked.")).toBeVisible();

  await page.getByLabel("Reason").fill("The roof is being mended");
  await page.getByRole("button", { name: "Cancel the game" }).click();
  await expect(page.getByRole("heading", { name: "Canceled: Spring Pairs" })).toBeVisible();
  await player.reload();
  await expect(player.getByText("The roof is being mended")).toBeVisible();
  await expect(player.getByText(/\d [ap]m · The roof/)).toBeVisible();
  await page.goto("/manage/email");
  await expect(
    page
      .getByRole("listitem")
      .filter({ hasText: "Canceled: Spring Pairs" })
      .filter({ hasText: "player@example.com" }),
  ).toHaveCount(1);

  const { games } = await (await request.get(`/api/v1/games?from=${first}&to=${last}`)).json();
  expect(games).toMatchObject([
    {
      date: first,
      title: "Spring Pairs",
      fee: 1000,
      status: "scheduled",
      url: `/games/${games[0].id}`,
    },
    { fee: 1200, status: "cancelled" },
    { fee: 1200, status: "scheduled" },
    { date: last },
  ]);
  expect(await (await request.get("/schedule.ics")).text()).toContain(
    "SUMMARY:Canceled: Spring Pairs",
  );
});

test("a pasted flyer is previewed, added once, and prints again on one page", async ({ page }) => {
  const preview = async (text: string) => {
    await page.goto("/manage/schedule/import");
    await page.getByLabel("Paste the schedule").fill(text);
    await page.getByLabel("Year of the first date").fill(String(YEAR));
    await page.getByRole("button", { name: "Preview" }).click();
  };
  const expectOnePage = async (month: string) => {
    await page.goto(`/flyer?first=${YEAR}-${month}`);
    for (const format of ["Letter", "A4"]) {
      const pdf = await page.pdf({ format });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `pages on ${format}`).toHaveLength(
        1,
      );
    }
  };
  const flyer = readFileSync("tests/cases/flyer.txt", "utf8");
  await signInAs(page, "manager");
  await preview(flyer);
  await expect(page.getByText("“3$11” was read as $11 a player.")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Add 18 dates" }).click();
  await expect(page.getByText("18 dates were added.")).toBeVisible();
  await preview(flyer);
  await expect(page.getByText("There is nothing new to add.")).toBeVisible();
  await expectOnePage("11");
  await expect(page.getByText("Restaurant in use by Veterans")).toBeVisible();

  await preview("5/6 Open Pairs 7 pm $10");
  await page.getByLabel("June 5").check();
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByText(`June 5, ${YEAR}`)).toBeVisible();

  const daily = Array.from({ length: 62 }, (_, day) => addDays(`${YEAR}-07-01`, day));
  await preview(daily.map((date) => `${date} Open Pairs Club Championship 1 pm $10`).join("\n"));
  await page.getByRole("button", { name: "Add 62 dates" }).click();
  await expect(page.getByText("62 dates were added.")).toBeVisible();
  await expectOnePage("07");
});

test("a running club mails a sign-in link that works once, and news that can be stopped", async ({
  page,
  newPage,
}) => {
  const smtp = await startSmtp();
  const club = await startServer({ env: { SMTP_URL: smtp.url, MAIL_FROM: "club@example.com" } });
  try {
    await page.goto(club.setupUrl!);
    for (const name of ["clubName", "venueName", "name", "password"]) {
      await page.locator(`input[name=${name}]`).fill("Made-up words");
    }
    await page.getByLabel("Time zone").selectOption("America/Chicago");
    await page.locator("input[name=email]").fill("manager@example.com");
    await page.keyboard.press("Enter");
    await page.waitForURL((url) => url.pathname !== "/setup");

    const phone = await newPage();
    await phone.goto(`${club.url}/sign-in`);
    await phone.getByLabel("Email").fill("manager@example.com");
    await phone.getByRole("button", { name: "Email me a link" }).click();
    await expect.poll(() => smtp.received.length).toBe(1);
    const [link] = /http\S+/.exec(smtp.received[0]!.text)!;
    await phone.goto(link);
    await phone.getByRole("main").getByRole("button", { name: "Sign in" }).click();
    await expect(phone.getByRole("heading", { name: "Manage the club" })).toBeVisible();
    await phone.goto(link);
    await expect(phone.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

    await page.goto(`${club.url}/manage/members/new`);
    await page.locator("input[name=name]").fill("Ann Madeup");
    await page.locator("input[name=email]").fill("ann@example.com");
    await page.keyboard.press("Enter");
    await page.waitForURL((url) => !url.pathname.endsWith("/new"));
    await page.goto(`${club.url}/manage/email`);
    await page.getByLabel("Subject").fill("Soup night");
    await page.getByLabel("Message").fill("Bring a spoon.");
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Send the announcement" }).click();
    await expect.poll(() => smtp.received[1]?.to).toEqual(["ann@example.com"]);

    const [unsubscribe] = /http\S+/.exec(smtp.received[1]!.text)!;
    await phone.request.post(`${unsubscribe}/now`, { form: { "List-Unsubscribe": "One-Click" } });
    await phone.goto(`${unsubscribe}/now`);
    await expect(phone.getByRole("heading", { name: "You are unsubscribed" })).toBeVisible();
    await phone.getByRole("button", { name: "Turn email back on" }).click();
    await expect(phone.getByRole("button", { name: "Unsubscribe" })).toBeVisible();
  } finally {
    await club.stop();
    await smtp.stop();
  }
});
