/**
 * Installs Topboard outside the checkout, as a club would, and reads the demo's results from it.
 * From the `npm pack` tarball, or with --git from this repository's last commit.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { removeFolder, scratchFolder, startServer } from "@/tests/support/server";

type Listed = { id: string; status: string; url: string };

function npm(cwd: string, ...words: string[]): void {
  const script = process.env.npm_execpath;
  assert(script, "Run this through npm: npm run test:install");
  execFileSync(process.execPath, [script, "--loglevel=error", ...words], { cwd, stdio: "inherit" });
}

function pack(folder: string): string {
  npm(".", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder).find((name) => name.endsWith(".tgz")) ?? "");
}

/** Returns the installed launcher. */
function install(source: string, folder: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  npm(folder, "exec", "--no", "--", "topboard", "--version");
  return join(folder, "node_modules/topboard/bin/topboard.js");
}

/** Returns a published game's results, after reading its page and all that the page loads. */
async function readResults(command: string, data: string): Promise<unknown> {
  const server = await startServer({ demo: true, command, data });
  const get = async (path: string): Promise<Response> => {
    const response = await fetch(server.url + path);
    assert.equal(response.status, 200, `${path}\n${server.log()}`);
    return response;
  };
  try {
    const listing = await get("/api/v1/games?from=2026-11-01&to=2036-01-01");
    const { games } = (await listing.json()) as { games: Listed[] };
    const game = games.find(({ status }) => status === "published");
    assert(game, "The demo has no published game.");
    const results = (await (await get(`/api/v1/games/${game.id}/results`)).json()) as {
      events: { standings: { names: string[] }[] }[];
    };
    const winner = results.events[0]?.standings[0]?.names[0];
    const page = await (await get(game.url)).text();
    assert(winner && page.includes(winner), "The results page does not name the winner.");
    const assets = new Set(page.match(/\/_next\/static\/[^"\\]+/g));
    assert(assets.size > 0, "The results page loads no styles.");
    for (const path of [...assets, "/", "/results", "/schedule.ics", "/sign-in"]) await get(path);
    return results;
  } finally {
    await server.stop();
  }
}

const scratch = scratchFolder();
try {
  const fromGit = process.argv.includes("--git");
  const source = fromGit ? `git+${pathToFileURL(".").href}` : pack(scratch);
  const [folder, data] = [join(scratch, "install"), join(scratch, "data")];
  const before = await readResults(install(source, folder), data);
  if (!fromGit) {
    // An upgrade replaces the install folder, and must find the data as it was.
    removeFolder(join(folder, "node_modules/topboard"));
    assert.deepEqual(await readResults(install(source, folder), data), before);
  }
  console.log(`Installed from ${fromGit ? "Git" : "the tarball"}, Topboard serves its results.`);
} finally {
  removeFolder(scratch);
}
