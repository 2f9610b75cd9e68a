import { expect, expectAccessible, signInAs, test } from "../support/browser";
import { daysAhead, gameFromFlyer } from "../support/flyer-game";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

const tap = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Types a few letters, sees who is offered first, and presses Enter. */
async function pick(page, letters, offered) {
  await page.keyboard.type(letters);
  await expect(
    page.getByRole("option", { selected: true, disabled: false }).filter({ hasText: offered }),
  ).toBeVisible();
  await page.keyboard.press("Enter");
}

test("from a pasted flyer through a booking, check-in and payment to the monthly report", async ({
  page,
  newPage,
}) => {
  const game = await gameFromFlyer(page, daysAhead(20), "Breakfast Open Pairs");

  const player = await newPage(PHONE);
  await signInAs(player, "player");
  await player.goto(`/me/book/${game.id}`);
  await tap(player, "Book with Ben Overtrick");
  await expect(player.getByRole("heading", { name: "Your booking" })).toBeVisible();

  const desk = await newPage(PHONE);
  const justIn = desk.getByRole("region", { name: "Just checked in" });
  const fee = (name) => justIn.getByRole("group", { name: `${name}'s fee` });
  await signInAs(desk, "director");
  await desk.goto(`/direct/${game.id}/check-in`);

  await test.step("the booking is one tap, and a partner pays", async () => {
    await expect(desk.getByPlaceholder("A few letters")).toBeVisible();
    await desk.getByRole("button", { name: /Ada Finesse & Ben Overtrick/ }).click();
    await tap(fee("Ada Finesse"), "Partner pays");
    await tap(fee("Ada Finesse"), "Card");
    await expect(fee("Ada Finesse")).toContainText("Card, from Ben Overtrick");
    await tap(fee("Ben Overtrick"), "IOU");
    await expect(justIn.getByRole("status")).toContainText("IOU");
  });

  await test.step("a regular's usual partner is offered", async () => {
    await desk.getByLabel("Player", { exact: true }).focus();
    await pick(desk, "cla sq", "Clara Squeeze");
    await expectAccessible(desk);
    await pick(desk, "", "Dev Endplay Usual partner");
    await justIn
      .getByRole("group", { name: "Both pay $22" })
      .getByRole("button", { name: "Cash" })
      .click();
    await expect(justIn.getByRole("status")).toContainText("Clara Squeeze & Dev Endplay Paid");
  });

  await test.step("a visitor is added on the spot, and nothing is lost when the wifi drops", async () => {
    await desk.getByLabel("Player", { exact: true }).focus();
    await pick(desk, "holdup", "Frank Holdup");
    await expect(desk.getByLabel("Not yet saved")).toHaveCount(0);
    await desk.context().setOffline(true);
    await pick(desk, "nina newcomer", "Add “Nina Newcomer” as a visitor");
    await tap(fee("Nina Newcomer"), "Free play");
    await tap(fee("Nina Newcomer"), "Newcomer");
    await expect(desk.getByText("2 waiting to be sent")).toBeVisible();
    await desk.context().setOffline(false);
    await expect(desk.getByLabel("Not yet saved")).toBeHidden();
    await expect(justIn.getByRole("status")).toContainText("1 to pay");
  });

  await test.step("after the movement, unnamed pairs take names and a late pair is pointed on", async () => {
    await desk.goto(`/direct/${game.id}/movement?pairs=4`);
    await desk
      .getByRole("button", { name: /Use this movement/ })
      .first()
      .click();
    await desk.getByRole("link", { name: "Name 1 pair" }).click();
    await desk.getByPlaceholder("A few letters").focus();
    await pick(desk, "tenace", "Iris Tenace");
    await pick(desk, "jonas", "Jonas Redouble");
    await expect(desk.getByText("4 of 4 pairs named")).toBeVisible();
    await pick(desk, "kay no", "Kay Notrump");
    await pick(desk, "sluff", "Luis Sluff");
    await expect(justIn.getByRole("link", { name: "Find this pair a seat" })).toBeVisible();
    await justIn.getByText("Change names or seat").click();
    desk.once("dialog", (dialog) => dialog.accept());
    await tap(justIn, "Take off the list");
    await expect(desk.getByText("4 of 4 pairs named")).toBeVisible();
  });

  await test.step("the box is counted", async () => {
    await desk.getByRole("link", { name: "Cash sheet" }).click();
    await expect(
      desk.getByText("Still to pay: Frank Holdup, Iris Tenace, Jonas Redouble."),
    ).toBeVisible();
    await desk.getByText("Record a cost").click();
    await desk.getByLabel("What for").fill("Coffee");
    await desk.getByLabel("Amount").first().fill("4.50");
    await tap(desk, "Record the cost");
    await expect(desk.getByText("Recorded.", { exact: true })).toBeVisible();
    await desk.getByLabel("Change at the start").fill("20");
    await desk.getByLabel("Cash in it now").fill("37.50");
    await tap(desk, "Save the count");
    await expect(desk.getByText("The box is right.")).toBeVisible();
    await expectAccessible(desk);
  });

  // $44 taken, less two tables at $1.25, the demo's usual $120 and the coffee.
  await page.goto(`/manage/money?month=${game.date.slice(0, 7)}`);
  const cells = page.getByRole("row", { name: game.title }).getByRole("cell");
  await expect(cells).toHaveText([
    "2",
    "1",
    "$44.00",
    "$2.50",
    "$0.00",
    "$124.50",
    "−$83.00",
    "0.00",
  ]);
  await expectAccessible(page);
  const csv = await page.request.get(
    await page.getByRole("link", { name: "Games as CSV" }).getAttribute("href"),
  );
  expect(await csv.text()).toContain(`${game.title},2,5,1,44.00,2.50,0.00,124.50,-83.00,0.00`);
});

test("a team is checked in by keyboard, and a player changed", async ({ page }) => {
  const game = await gameFromFlyer(page, daysAhead(21), "Breakfast Swiss Teams");
  await page.goto(`/direct/${game.id}/check-in`);
  await page.getByPlaceholder("A few letters").focus();
  for (const name of ["Mabel", "Noor", "Otto", "Pearl", "Quinn"]) await pick(page, name, name);
  await page.getByLabel("Team name").fill("Night Owls");
  await page.keyboard.press("Enter");

  const team = page.getByRole("region", { name: "Just checked in" });
  await team.getByText("Change names or seat").click();
  await tap(team, "Change Otto Preempt");
  await pick(page, "rosa", "Rosa Grandslam");
  await expect(team.getByRole("status")).toContainText(
    "Night Owls Mabel Discard, Noor Stopper, Rosa Grandslam, Pearl Cuebid, Quinn Partscore",
  );
  await expectAccessible(page);
});

test("on slow wifi the desk carries on, and every pair arrives with its own names", async ({
  page,
}) => {
  const game = await gameFromFlyer(page, daysAhead(22), "Slow Open Pairs");
  await page.goto(`/direct/${game.id}/check-in`);
  await page.getByPlaceholder("A few letters").focus();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/check-in", (route) => released.then(() => route.continue()));
  for (const name of ["Mabel", "Noor", "Otto", "Pearl"]) await pick(page, name, name);
  await expect(page.getByText("2 waiting to be sent")).toBeVisible();
  release();
  await expect(page.getByLabel("Not yet saved")).toBeHidden();
  await expect(page.getByRole("button", { name: /&/ })).toContainText([
    "Mabel Discard & Noor Stopper",
    "Otto Preempt & Pearl Cuebid",
  ]);
});
