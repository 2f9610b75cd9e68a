/** The double click's logic, with a stand-in for the browser. tests/windows runs it under Wine. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { lockFolder } from "@/lib/db/folder-lock";
import { copyBlankCluster } from "../../support/blank-cluster";
import { postAction } from "../../support/post-action";
import { cleanEnvironment, launcher, removeFolder, scratchFolder } from "../../support/server";
import { SHORT_LIVED } from "../../support/short-lived";

const PATIENTLY = { timeout: 50_000, interval: 200 };

describe.runIf(process.platform === "linux")("topboard launch", () => {
  let folder, data;
  const windows = [];
  const opened = () => readFileSync(join(folder, "opened"), "utf8").split("\n").slice(0, -1);
  const note = () => JSON.parse(readFileSync(join(data, "running.json"), "utf8"));

  function click(...flags) {
    const words = [...SHORT_LIVED, launcher, "launch", "--data", data, ...flags];
    const child = spawn(process.execPath, words, {
      env: cleanEnvironment({ PORT: "0", PATH: folder + delimiter + process.env.PATH }),
    });
    const window = { child, shown: "", closed: once(child, "close").then(([status]) => status) };
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => (window.shown += text));
    }
    windows.push(window);
    return window;
  }

  beforeAll(async () => {
    folder = scratchFolder();
    data = join(folder, "Données du club");
    await copyBlankCluster(data);
    writeFileSync(join(folder, "opened"), "");
    const script = `#!/bin/sh\necho "$1" >> "${folder}/opened"\n`;
    writeFileSync(join(folder, "xdg-open"), script, { mode: 0o755 });
  });
  afterAll(async () => {
    for (const { child } of windows) child.kill("SIGKILL");
    // After a failure, a server may still be stopping.
    await vi.waitFor(async () => (await lockFolder(data))(), PATIENTLY);
    removeFolder(folder);
  });

  test("two clicks at once start one server, and both open its setup page", async () => {
    const ended = await Promise.race([click().closed, click().closed]);
    await expect.poll(() => opened().length, PATIENTLY).toBe(2);
    const [page, again] = opened();
    expect([ended, again]).toEqual([0, page]);
    expect(await (await fetch(page)).text()).toContain("Create the club");
  });

  test("another release that is clicked says to stop this one first", async () => {
    const running = note();
    writeFileSync(join(data, "running.json"), JSON.stringify({ ...running, release: "0.0.9" }));
    const window = click();
    expect(await window.closed).toBe(1);
    expect(window.shown).toContain("Topboard 0.0.9 is still running");
  });

  test("a frozen window holds nothing up, and closing it backs up and stops", async () => {
    const { child } = windows.find((window) => window.child.exitCode === null);
    child.kill("SIGSTOP");
    const [page] = opened();
    const { redirect } = await postAction(page, "setUpAction", {
      token: new URL(page).searchParams.get("token"),
      clubName: "Example Bridge Club",
      timeZone: "UTC",
      venueName: "Example Hall",
      name: "Example Manager",
      email: "manager@example.com",
      password: "one no trump",
    });
    expect(redirect).toBe("/manage");
    child.kill("SIGKILL");
    await expect.poll(() => existsSync(join(data, "running.json")), PATIENTLY).toBe(false);

    // The server may still be backing up, and this click waits for it.
    const next = click();
    await expect.poll(() => opened().length, PATIENTLY).toBe(3);
    expect(await (await fetch(opened()[2])).text()).toContain("Example Bridge Club");
    expect(readdirSync(join(data, "backups")).join()).toContain("automatic");
    next.child.kill("SIGINT");
    expect(await next.closed).toBe(0);
    expect(next.shown).toContain("Topboard has stopped.");
  });

  test("a start that fails says why in the window", async () => {
    writeFileSync(join(data, "db", "PG_VERSION"), "99");
    const window = click();
    expect(await window.closed).toBe(1);
    expect(window.shown).toMatch(/^The database in .* is from PostgreSQL 99/);
  });
});
