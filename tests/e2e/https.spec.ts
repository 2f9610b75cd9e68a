import { hashPassword } from "@/lib/club/people/password";
import { tableCodes } from "@/lib/club/room/codes";
import { expect, test } from "../support/browser";
import { launchOptions } from "../support/chromium";
import { freePort } from "../support/postgres";
import { CADDY, startCaddy } from "../support/proxies";
import { PHONE, tapIn } from "../support/room";
import { servedClub } from "../support/served-club";
import { startServer } from "../support/server";

const PASSWORD = "three no trump";

test("through Caddy (skipped unless installed), a room signs in, scores and outlasts a 502", async ({
  playwright,
}) => {
  test.skip(!CADDY, "Caddy is not installed.");
  let table;
  const club = await servedClub({
    prepare: async ({ db, director, gameId }) => {
      table = `/t/${(await tableCodes(director, gameId))[0].code}`;
      await db.user.updateMany({ data: { passwordHash: await hashPassword(PASSWORD) } });
    },
  });
  const port = await freePort();
  const caddy = await startCaddy(port);
  const env = { TRUST_PROXY: "true", PUBLIC_URL: caddy.droppingPort };
  const serve = () => startServer({ data: club.dataFolder, port, env });
  let server, browser;
  try {
    const args = [...launchOptions.args, ...caddy.browserFlags];
    browser = await playwright.chromium.launch({ ...launchOptions, args });
    server = await serve();
    const phone = await browser.newPage({ ...PHONE, baseURL: caddy.url });
    const director = await browser.newPage({ baseURL: caddy.droppingPort });
    const board = (number) => phone.getByRole("button", { name: new RegExp(`^Board ${number}`) });

    await test.step("forms work though the proxy drops the port", async () => {
      await director.goto(`/direct/${club.gameId}`);
      await director.getByLabel("Email", { exact: true }).fill("director@example.com");
      await director.getByLabel("Password", { exact: true }).fill(PASSWORD);
      await director.getByRole("button", { name: "Sign in", exact: true }).click();
      await director.waitForURL(`${caddy.droppingPort}/direct/${club.gameId}`);
      expect(await director.context().cookies()).toContainEqual(
        expect.objectContaining({ name: "__Secure-authjs.session-token", secure: true }),
      );
    });

    await test.step("a live stream is not held back", async () => {
      await phone.goto(table);
      await director.evaluate(
        (address) =>
          new Promise((resolve) => {
            window.versions = [];
            new EventSource(address).onmessage = ({ data }) =>
              resolve(window.versions.push(JSON.parse(data).version));
          }),
        `/api/v1/games/${club.gameId}/live`,
      );
      await tapIn(phone, 1, [4, "spades", "North", "10 tricks"]);
      await director.waitForFunction(() => window.versions.at(-1) > window.versions[0]);
    });

    await test.step("the table reloads on a 502, and with no network", async () => {
      const isKept = async (path) => Boolean(await caches.match(path, { ignoreVary: true }));
      await expect.poll(() => phone.evaluate(isKept, table)).toBe(true);
      await server.stop();
      expect(await phone.evaluate(async () => (await fetch("/api/health")).status)).toBe(502);
      await phone.goto(table);
      await tapIn(phone, 2, [3, "hearts", "South", "9 tricks"]);
      await phone.context().setOffline(true);
      await phone.reload();
      await expect(board(2)).toContainText(/3♥ S =.*Waiting/);
    });

    await test.step("the result goes in when the server is back", async () => {
      await phone.context().setOffline(false);
      server = await serve();
      await expect(board(2)).toContainText(/3♥ S =.*Saved/);
    });
  } finally {
    await browser?.close();
    await Promise.all([server?.stop(), caddy.stop()]);
    club.remove();
  }
});
