import { expect, expectAccessible, test } from "../support/browser";

test("the first start makes a club, whose manager invites a director and later removes them", async ({
  page,
  newPage,
  emptyClub,
}) => {
  await page.goto(emptyClub.setupUrl);
  await expectAccessible(page);
  await page.getByLabel("Club name").fill("Example Bridge Club");
  await page.getByLabel("Time zone").selectOption("America/Chicago");
  await page.getByLabel("Usual venue").fill("Example Hall");
  await page.getByLabel("Your name").fill("Example Manager");
  await page.getByLabel("Email").fill("manager@example.com");
  await page.getByLabel("Choose a password").fill("one no trump");
  await page.getByRole("button", { name: "Create the club" }).click();
  await page.waitForURL(/\/manage/);

  await expectAccessible(page);
  await page.getByRole("link", { name: "Put your games on the calendar" }).click();
  await page.getByRole("link", { name: "Add a game" }).click();
  await page.getByLabel("Kind").selectOption("ACBL-Wide Charity");
  // Eight tables at $11 a player, less $1.25 and $6.35 a table.
  await expect(page.getByText("Likely margin: $291.20")).toBeVisible();
  await page.getByRole("button", { name: "Add the game" }).click();
  await expect(page.getByText("1 date was added.")).toBeVisible();
  await page.goto(`${emptyClub.url}/manage`);
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(1);

  await page.getByRole("link", { name: "Invite your directors" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Example Director");
  await page.getByLabel("Email").fill("director@example.com");
  await page.getByLabel("Invite as").selectOption("director");
  await page.getByRole("button", { name: "Make the invitation link" }).click();

  const director = await newPage({ baseURL: emptyClub.url });
  await director.goto(await page.getByLabel("Link").inputValue());
  await director.getByLabel("Choose a password").fill("two clubs strong");
  await director.getByRole("button", { name: "Save and sign in" }).click();
  await expect(director.getByRole("heading", { name: "Direct a game" })).toBeVisible();
  await director.goto("/manage");
  await expect(director).toHaveURL(/not-allowed/);

  const row = page.getByRole("listitem").filter({ hasText: "Example Director" });
  await row.locator("summary").click();
  await row.getByLabel("Role").selectOption("none");
  await row.getByRole("button", { name: "Save role" }).click();
  await expect(page.getByText("It takes effect at once.")).toBeVisible();
  await director.goto("/direct");
  await expect(director).toHaveURL(/sign-in/);
});
