import { expect, test } from "../support/browser";
import { PHONE, servedRoom, tapIn } from "../support/room";
import { startServer } from "../support/server";
import { tap } from "../support/wizard";

const isKept = (page, path) =>
  page.evaluate(
    async (address) => Boolean(await caches.match(address, { ignoreVary: true })),
    path,
  );

// Browsers treat localhost as they do HTTPS.
test("in a secure context the table and ruling screens survive a reload with the server gone", async ({
  newPage,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_|Failed to fetch/);
  const room = await servedRoom();
  let { server } = room;
  const [phone, director] = [
    await newPage({ ...PHONE, baseURL: server.url }),
    await newPage({ ...PHONE, baseURL: server.url }),
  ];
  const newCall = `/direct/${room.gameId}/calls/new`;
  try {
    await room.signIn(director, server.url);
    await phone.goto(`/t/${room.codes[0]}`);
    await director.goto(`/direct/${room.gameId}/calls`);
    await expect.poll(() => isKept(phone, `/t/${room.codes[0]}`)).toBe(true);
    await expect.poll(() => isKept(director, newCall)).toBe(true);
    await server.stop();

    await phone.reload();
    await tapIn(phone, 1, [4, "spades", "North", "10 tricks"]);
    await phone.reload();
    await expect(phone.getByRole("button", { name: /^Board 1/ })).toContainText(/4♠ N =.*Waiting/);
    await director.goto(newCall);
    await expect(director.getByRole("heading", { level: 1 })).toContainText("Which board?");
    await director.getByRole("link", { name: "Table 1, board 2" }).click();
    await tap(director, "Revoke", "South", "West", "West or East has led");
    await director.reload();
    await tap(director, "No, nothing unusual", "Trick 9", "4", "spades", "Continue with");
    await director.getByRole("link", { name: "Go to another table" }).click();
    await director.getByRole("link", { name: /^Revoke Board 2/ }).click();
    await tap(director, "The play has ended", "9", "West", "2", "10", "Save the ruling");
    await director.reload();
    await expect(director.getByText("Not saved yet. It is kept on this phone")).toBeVisible();

    server = await startServer({ data: room.dataFolder, port: Number(new URL(server.url).port) });
    await expect(phone.getByRole("button", { name: /^Board 1/ })).toContainText("Saved");
    await director.waitForURL(/\/calls\/\w{10,}$/);
    const history = director.getByRole("listitem").filter({ hasText: /\d:\d\d [ap]m/ });
    await expect(history).toHaveText([/^Waiting/, /^Ruled.*9 tricks \+ 2 transferred: \+650/]);
  } finally {
    await server.stop();
    room.remove();
  }
});
