import { expect, signInAs, test } from "../support/browser";

test.use({ viewport: { width: 360, height: 740 } });

const NEXT_YEAR = new Date().getFullYear() + 1;

const csv = (text) => ({ name: "file.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("a roster, a statement and a schedule each ask which way their dates are written", async ({
  page,
}) => {
  const preview = () => page.getByRole("button", { name: "Preview" }).click();
  const dayFirst = () => page.getByRole("radio", { name: "April 3" }).click();
  await signInAs(page, "manager");

  await page.goto("/manage/members/import");
  await page
    .getByLabel("Roster file")
    .setInputFiles(csv(`Name,Paid through\nAnn Ace,03/04/${NEXT_YEAR}`));
  await preview();
  await dayFirst();
  await preview();
  await expect(page.getByText(`dues through Apr 3, ${NEXT_YEAR}`)).toBeVisible();

  await page.goto("/manage/money/statements");
  await page
    .getByLabel("Statement file")
    .setInputFiles(csv("Date,Description,Amount\n03/04/2025,ANN ACE,5.00"));
  await dayFirst();
  await expect(page.getByText("Thu, Apr 3")).toBeVisible();

  await page.goto("/manage/schedule/import");
  await page.getByLabel("Paste the schedule").fill(`03/04/${NEXT_YEAR} Open Pairs 6:20 pm $10`);
  await preview();
  await dayFirst();
  await preview();
  await expect(page.getByText(`April 3, ${NEXT_YEAR}`)).toBeVisible();
});
