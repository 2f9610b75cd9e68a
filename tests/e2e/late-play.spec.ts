import { expect, expectAccessible, test } from "../support/browser";
import { servedRoom, tapIn } from "../support/room";

test.use({ viewport: { width: 320, height: 568 } });

const tap = (page, name) => page.getByRole("button", { name }).click();

test("a phone finds a late play from a later round, and keeps its round when a pair leaves", async ({
  page: phone,
  newPage,
}) => {
  test.setTimeout(180_000);
  const room = await servedRoom();
  const { url } = room.server;
  const director = await newPage({ baseURL: url });
  try {
    await room.signIn(director, url);
    await director.goto(`/direct/${room.gameId}/travelers?board=2`);
    const line = director.getByLabel(/^1NS v/);
    await line.fill("late");
    await line.press("Enter");

    await phone.goto(`${url}/t/${room.codes[0]}`);
    await expect(phone.getByRole("button", { name: /^Board 2/ })).toContainText(
      "Late play To play",
    );
    await tapIn(phone, 1, [1, "NT", "North", "7 tricks"]);
    await tap(phone, "Go on");
    await tap(phone, "Start round 2");
    await expectAccessible(phone);
    for (const name of [
      /^Late play: board 2/,
      /^2$/,
      "Hearts",
      "South",
      "8 tricks",
      "Opponents agree",
    ])
      await tap(phone, name);
    await expect(phone.getByText("Saved", { exact: true })).toBeVisible();
    await expect(line).toHaveValue("2H S =");

    const { ns } = room.seatings.find(({ table }) => table === 1);
    const answers = new URLSearchParams({ pair: ns, from: "3", treatment: "averages" });
    await director.goto(`/direct/${room.gameId}/repairs/pair-leaves?${answers}`);
    await tap(director, "Make this repair");
    await director.waitForURL(/made=/);
    await phone.reload();
    await expect(phone.getByRole("heading", { name: "Round 2" })).toBeVisible();
    await phone.getByText("Not your round?").click();
    await tap(phone, "Round 3");
    await expect(phone.getByText("No play at this table this round.")).toBeVisible();
  } finally {
    await Promise.all([phone.close(), director.close()]);
    await room.server.stop();
    room.remove();
  }
});
