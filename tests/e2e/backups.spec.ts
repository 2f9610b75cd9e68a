import { checkBackup } from "@/lib/db/backups/format";
import { expect, expectAccessible, signInAs, test } from "../support/browser";

test("a manager downloads a whole backup, and finds it listed", async ({ page }) => {
  await signInAs(page, "manager");
  await page.goto("/manage/backups");
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a backup now" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^topboard-.*\.backup$/);
  expect(await checkBackup(await download.path())).toMatchObject({ topboardBackup: 1 });

  await page.reload();
  await expect(page.getByText("Made on request").first()).toBeVisible();
  await expectAccessible(page);
});

test("the browser refuses a script that was slipped into a page", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy/);
  await page.goto("/");
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.insertAdjacentHTML(
          "beforeend",
          `<img src="data:," onerror="document.title='ran'">`,
        );
      }),
  );
  expect(refused).toBe("script-src-attr");
  await expect(page).not.toHaveTitle("ran");
});
