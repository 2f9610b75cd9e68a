import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { readConfig } from "@/lib/server/config";
import { stampForwarding } from "@/lib/server/forwarding";
import { createLog } from "@/lib/server/log";
import { refusalOf } from "@/lib/server/request-guard";
import { removeFolder, scratchFolder } from "../../support/server";

let data;
beforeEach(() => void (data = scratchFolder()));
afterEach(() => removeFolder(data));

test.each([
  [{ DATABASE_URL: "mysql://club:hunter2@host/club" }, /^DATABASE_URL must look like/],
  [{ DATABASE_URL: "postgresql://club:hunter2#1@host/club" }, /^DATABASE_URL must look like/],
  [{ PUBLIC_URL: "https://example.org/bridge" }, /^PUBLIC_URL must be an address with no path/],
  [{ PORT: "eighty" }, /^PORT must be a whole number/],
  [{ TRUST_PROXY: "perhaps" }, /^TRUST_PROXY must be true or false/],
  [{ AUTH_SECRET: "hunter2" }, /^AUTH_SECRET must be at least 32/],
  [{ SMTP_URL: "club:hunter2@host" }, /^SMTP_URL must look like/],
  [{ SMTP_URL: "smtps://club:hunter2@host" }, /^MAIL_FROM must be set/],
  [{ LOG_LEVEL: "loud" }, /^LOG_LEVEL must be debug/],
])("bad configuration is refused by name, without repeating a secret: %j", (settings, message) => {
  expect(() => readConfig({ data }, settings)).toThrow(message);
  expect(() => readConfig({ data }, settings)).not.toThrow("hunter2");
});

test("the server listens on this computer only, unless told otherwise", () => {
  expect(readConfig({ data }, {}).host).toBe("127.0.0.1");
  expect(readConfig({ data, lan: true }, {}).host).toBe("0.0.0.0");
});

test("the demo never gets a real club's database, backups or mail server", () => {
  const real = { DATABASE_URL: "postgresql://host/club", TOPBOARD_BACKUPS: "/usb", SMTP_URL: "x" };
  expect(readConfig({ data, demo: true }, real)).toMatchObject({
    databaseUrl: undefined,
    mail: undefined,
    backupFolder: join(data, "backups"),
  });
});

const SETTINGS = `# Our club\r\nPORT = 8080\r\n\r\nSMTP_URL=smtps://a:b@host\r\nMAIL_FROM="Café Club <club@example.org>"\r\n`;

test.each([
  ["UTF-8", Buffer.from(SETTINGS)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${SETTINGS}`)],
  ["UTF-16", Buffer.from(`\ufeff${SETTINGS}`, "utf16le")],
  ["Windows-1252", Buffer.from(SETTINGS, "latin1")],
])("settings.txt is read as Notepad saves it, and the environment overrides it: %s", (_, bytes) => {
  writeFileSync(join(data, "settings.txt"), bytes);
  const { port, mail } = readConfig({ data }, {});
  expect([port, mail.from]).toEqual([8080, "Café Club <club@example.org>"]);
  expect(readConfig({ data }, { PORT: "9000" }).port).toBe(9000);
});

test("a misspelled setting is refused with its line", () => {
  writeFileSync(join(data, "settings.txt"), "PORT=80\nDATABASE_ULR=postgresql://host/club\n");
  expect(() => readConfig({ data }, {})).toThrow("line 2: DATABASE_ULR is not a setting");
});

test.each([
  [{}, "10.0.0.1"],
  [{ TRUST_PROXY: "true" }, "192.0.2.7"],
])("only a trusted proxy's word on the caller's address counts: %j", (settings, address) => {
  const headers = { "x-forwarded-for": "203.0.113.9, 192.0.2.7", "x-topboard-client": "forged" };
  stampForwarding(
    { headers, socket: { remoteAddress: "10.0.0.1" } },
    readConfig({ data }, settings),
  );
  expect(headers["x-topboard-client"]).toBe(address);
});

describe("a write through a proxy", () => {
  const PUBLIC_URL = "https://club.example:8443";
  function refusal(host, origin, settings = {}) {
    const headers = { host, origin, "x-forwarded-proto": "https", "x-forwarded-port": "9443" };
    const request = { method: "POST", headers, socket: {} };
    stampForwarding(request, readConfig({ data }, { TRUST_PROXY: "true", ...settings }));
    return refusalOf(request, null);
  }

  test("that drops the port is accepted from the public address", async () => {
    expect(await refusal("club.example", PUBLIC_URL, { PUBLIC_URL })).toBeNull();
  });

  test.each([
    "https://club.example",
    "https://club.example:9443",
    "https://elsewhere.example:8443",
    "null",
  ])("that drops the port is still refused from %s", async (origin) => {
    expect(await refusal("club.example", origin, { PUBLIC_URL })).toMatchObject({ status: 403 });
  });

  test("that drops the port is refused, with the cure, if no setting gives the port", async () => {
    expect((await refusal("club.example", PUBLIC_URL)).error).toContain("set PUBLIC_URL");
  });

  test("that spells out port 443 is accepted", async () => {
    expect(await refusal("club.example:443", "https://club.example")).toBeNull();
  });
});

test("a logged error keeps its cause and loses its passwords", () => {
  let line = "";
  const error = new Error("cannot reach smtps://club:hunter2@mail.example.org");
  const err = Object.assign(error, { code: "EAUTH", client: { password: "hunter2" } });
  createLog("info", { write: (text) => (line += text) }).error({ err }, "job failed");
  expect(JSON.parse(line).err).toMatchObject({
    code: "EAUTH",
    message: "cannot reach smtps://club:***@mail.example.org",
  });
  expect(line).not.toContain("hunter2");
});
