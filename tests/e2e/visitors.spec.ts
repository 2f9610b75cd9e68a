import { expect, signInAs, test } from "../support/browser";

const heading = (page) => page.getByRole("heading", { level: 1 });
const preview = (page, name) => page.locator(`meta[property="og:${name}"]`);

test("signing in comes back to the page that was asked for, with JavaScript off too", async ({
  newPage,
}) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto("/manage/schedule?month=2026-11&view=month");
  await page.getByRole("button", { name: "Sign in as the manager" }).click();
  await expect(page).toHaveURL("/manage/schedule?month=2026-11&view=month");
  await expect(page.getByRole("table", { name: "November 2026" })).toBeVisible();
});

test("a sign-in that ran out between two taps comes back to the second", async ({ page }) => {
  await signInAs(page, "player");
  await page.context().clearCookies();
  await page.getByRole("link", { name: /Balance and statement/ }).click();
  await page.getByRole("button", { name: "Sign in as a player" }).click();
  await expect(page).toHaveURL("/me/statement?member=demo-member-1");
});

test("with JavaScript off on a small phone, a player finds their games and the races", async ({
  newPage,
}) => {
  const page = await newPage({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });
  const scoresAreWhole = async () => {
    const tables = await page
      .locator("div:has(> table)")
      .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    expect(new Set(tables), `hidden width of the tables on ${page.url()}`).toEqual(new Set([0]));
  };
  await page.goto("/");
  await expect(preview(page, "description")).toHaveAttribute("content", /Duplicate bridge at/);
  await page.getByRole("link", { name: /^Players/ }).click();
  await page.getByLabel("Name").fill("finesse");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/q=finesse/);
  await page.getByRole("link", { name: "Ada Finesse" }).click();
  await expect(heading(page)).toHaveText("Ada Finesse");
  await expect(preview(page, "description")).toHaveAttribute("content", /\d+ games, averaging/);
  await expect(preview(page, "title")).toHaveAttribute("content", "Ada Finesse · Demo Bridge Club");
  await expect(preview(page, "image")).toHaveAttribute("content", /^http.*\.png$/);
  await scoresAreWhole();

  await page
    .getByRole("row", { name: /Open Pairs/ })
    .first()
    .getByRole("link")
    .click();
  await expect(page.getByRole("table", { name: "Board by board" })).toBeVisible();
  await scoresAreWhole();
  for (const race of ["masterpoints", "average", "strength"]) {
    await page.goto(`/ladder?race=${race}&from=2026-01-01`);
    await scoresAreWhole();
  }
});

test("a score that is not a percentage says what it is", async ({ page }) => {
  await page.goto("/results?q=Afternoon+Swiss+Teams");
  await expect(page.getByRole("list", { name: "Winners" }).first()).toContainText(/\d VP/);
});
