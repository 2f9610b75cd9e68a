import { signInAs } from "./browser";

export const daysAhead = (days) => new Date(Date.now() + days * 86_400_000);

/** Pastes a one-line flyer as the manager, and returns the game that it makes. */
export async function gameFromFlyer(page, day, title) {
  const written = day.toLocaleDateString("en-US", { dateStyle: "full", timeZone: "UTC" });
  await signInAs(page, "manager");
  await page.goto("/manage/schedule/import");
  await page.getByLabel("Paste the schedule").fill(`${written}  ${title}  10:00 am  $11`);
  await page.getByRole("button", { name: "Preview", exact: true }).click();
  await page.getByRole("button", { name: "Add 1 date to the calendar" }).click();
  await page.waitForURL(/added=1/);
  const date = day.toISOString().slice(0, 10);
  const { games } = await (await page.request.get(`/api/v1/games?from=${date}&to=${date}`)).json();
  return games.find((game) => game.title === title);
}
