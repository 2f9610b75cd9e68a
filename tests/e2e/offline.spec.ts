import { expect, expectAccessible, test } from "../support/browser";
import { PHONE, servedRoom, tapIn } from "../support/room";
import { startServer } from "../support/server";
import { saveRuling, tap } from "../support/wizard";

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

test("no work is lost or unseen when Back, a refusal or a cut gets in its way", async ({
  newPage,
}) => {
  const room = await servedRoom();
  const options = { ...PHONE, baseURL: room.server.url };
  const [phone, director] = [await newPage(options), await newPage(options)];
  const base = `/direct/${room.gameId}`;
  const api = `${room.server.url}/api/v1/games/${room.gameId}`;
  const heading = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();
  const seating = (table, board) =>
    room.seatings.find((each) => each.table === table && each.board === board).id;
  try {
    await room.signIn(director, room.server.url);
    await phone.goto(`/t/${room.codes[0]}`);

    await test.step("Back keeps a half-entered board", async () => {
      await tap(phone, "Board 1", "4", "spades", "North");
      await phone.goBack();
      await heading(phone, "Board 1: the contract");
      await phone.goBack();
      await heading(phone, "Round 1");
      await phone.reload();
      await expect(phone.getByRole("button", { name: /^Board 1/ })).toContainText(
        "Finish entering",
      );
      await tap(phone, "Board 1", "South");
      await phone.getByRole("button", { name: "9 tricks" }).click();
      await tap(phone, "Opponents agree", "Go on");
      await expect(phone.getByRole("button", { name: /^Board 1/ })).toContainText(/4♠ S.*Saved/);
    });

    await test.step("a table's call reaches the travelers", async () => {
      await director.addInitScript(() => {
        window.notes = 0;
        OscillatorNode.prototype.start = () => window.notes++;
        OscillatorNode.prototype.stop = () => {};
      });
      await director.goto(`${base}/travelers`);
      await director.getByRole("switch", { name: "Chime" }).click();
      await tap(phone, "Director, please");
      await expect(director.getByRole("region", { name: "Tables calling" })).toContainText(
        "Table 1",
      );
      await expect
        .poll(() => director.evaluate(() => window.notes), "a trial, then the call")
        .toBe(4);
      await expectAccessible(director);
    });

    await test.step("Back undoes one answer, and a half-answered call is offered again", async () => {
      await director.goto(`${base}/calls/new?seating=${seating(1, 1)}`);
      await tap(director, "Revoke", "West", "No, nothing unusual");
      await director.goBack();
      await heading(director, "Anything unusual?");
      await director.goto(`${base}/calls/new`);
      await director.getByRole("link", { name: /^Revoke.*Not saved/ }).click();
      await tap(director, "No, nothing unusual", "Trick 9", "West", "2", "10");
    });

    await test.step("a ruling saved offline and refused reopens with its answers", async () => {
      const callId = new URL(director.url()).searchParams.get("call");
      await director.context().setOffline(true);
      await tap(director, "Save the ruling");
      const event = {
        id: "other",
        callId,
        action: "rule",
        seatingId: seating(1, 1),
        facts: { kind: "revoke" },
      };
      expect((await room.post(`${api}/calls`, event)).status).toBe(200);
      await director.getByRole("link", { name: "Go to another table" }).click();
      await director.context().setOffline(false);
      await director.getByRole("link", { name: "Reopen" }).click();
      await expect(director.getByText("9 tricks + 2 transferred: +450")).toBeVisible();
      await saveRuling(director);
      await expect(director.getByRole("complementary", { name: "Not yet saved" })).toHaveCount(0);
    });

    await test.step("an abandoned amendment says that it is not saved", async () => {
      await director.goto(`${director.url()}/rule`);
      await director
        .getByRole("button", { name: /^Change:/ })
        .last()
        .click();
      await tap(director, "12");
      await director.reload();
      await expect(director.getByText(/The ruling in force is still.*\+450/)).toBeVisible();
    });

    await test.step("a result that crosses a cut is explained", async () => {
      await phone.getByText("Not your round?").click();
      await tap(phone, "Round 3");
      await phone.context().setOffline(true);
      await tapIn(phone, 5, [4, "spades", "North", "10 tricks"]);
      await director.goto(`${base}/repairs/cut-rounds`);
      await director.getByRole("button", { name: "Make this repair" }).click();
      await director.waitForURL((url) => url.pathname.endsWith("/repairs"));
      await phone.context().setOffline(false);
      await expect(phone.getByText(/has cut board 5.*has gone to the director/)).toBeVisible();
    });
  } finally {
    await Promise.all([phone.close(), director.close()]);
    await room.server.stop();
    room.remove();
  }
});
