import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, signInAs, test } from "@/tests/support/browser";

const TRAVELERS = `board,ns,ew,contract,ns_names
1,1,1,4SN=,Imogen Importer & Ivo Filer
1,2,2,4SN+1,
2,1,2,2HE=,
2,2,1,2HE=,
`;

const choose = (page, name, text) =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

test("a director previews a file, imports it, and takes it away again", async ({ page }) => {
  await signInAs(page, "director");
  await page.goto("/direct/import");
  await choose(page, "bad.csv", TRAVELERS.replace("4SN+1", "9S"));
  await expect(page.getByText('bad.csv, line 3: "9S" is not a contract')).toBeVisible();

  await choose(page, "Winter Pairs 2001-01-08.csv", TRAVELERS);
  await expect(page.getByRole("row", { name: /Imogen Importer/ })).toContainText("25.00");
  await expect(page.getByLabel("Date")).toHaveValue("2001-01-08");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import this game" }).click();
  await page.waitForURL((url) => /^\/direct\/(?!import)/.test(url.pathname));

  await page.goto(`${page.url()}/export`);
  await expect(page.getByText("Reads back to the same scores.")).toHaveCount(3);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download USEBIO" }).click();
  const usebio = readFileSync(await (await download).path(), "utf8");
  expect(usebio).toMatch(/<PERCENTAGE>25.00<\/PERCENTAGE>[^]{0,100}Imogen Importer/);

  await page.getByRole("link", { name: /Re-keying sheet/ }).click();
  await expect(page.getByRole("table", { name: "Board 1" })).toContainText("450");
  await expectAccessible(page);

  await page.goto("/direct/import");
  await choose(page, "again.xml", usebio);
  await expect(page.getByText("These results are already here")).toBeVisible();
});

test("a folder goes in despite a bad file and a lost connection, and a doubt is asked", async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath("history");
  const played = (names) => TRAVELERS.replace("Imogen Importer & Ivo Filer", names);
  mkdirSync(join(folder, "2002"), { recursive: true });
  writeFileSync(join(folder, "2002/2002-01-07.csv"), played("Margaret Folderol"));
  writeFileSync(join(folder, "2002/2002-01-07 copy.csv"), played("Margaret Folderol"));
  writeFileSync(join(folder, "2002/2002-01-14.csv"), played("Peggy Folderol"));
  writeFileSync(join(folder, "minutes.txt"), "The meeting opened at seven.");

  await signInAs(page, "director");
  await page.goto("/direct/import");
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await context.setOffline(true);
  await page.getByRole("button", { name: "Import 4 files" }).click();
  await expect(page.getByText("Topboard did not answer")).toBeVisible();
  await context.setOffline(false);
  await page.getByRole("button", { name: /^(Continue|Import 4 files)$/ }).click();

  await expect(
    page.getByText("Imported 2 games. Added 2 players. Skipped 1 repeat. Left out 1 file."),
  ).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "4");
  await expect(page.getByText("history/minutes.txt: this is not a results file")).toBeVisible();
  const question = page.getByRole("listitem").filter({ hasText: "Is Peggy Folderol" });
  await expect(question).toContainText("Margaret Folderol");
  await expectAccessible(page);
  await question.getByRole("button", { name: "Same person" }).click();
  await expect(question).toBeHidden();
});
