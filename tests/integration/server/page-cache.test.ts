import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { migrate } from "@/lib/db/migrate";
import { cachePages } from "@/lib/server/page-cache";
import { openInMemory } from "../../support/in-memory";

// Always on a database of its own: on a shared server, other tests' commits would empty the cache.
let database, server;
let renderings = 0;
let whileRendering;

const write = (value) => database.db.serverSecret.updateMany({ data: { value } });
const read = async (path, headers = {}) =>
  (await fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers })).text();

beforeAll(async () => {
  database = await openInMemory();
  await migrate(database.pool);
  await database.db.serverSecret.create({ data: { name: "winner", value: "" } });
  const render = async ({ url, headers }, response) => {
    renderings++;
    const { value } = await database.db.serverSecret.findFirst();
    await whileRendering?.();
    response.statusCode = url.endsWith("broken") ? 500 : 200;
    response.setHeader("content-type", headers.rsc ? "text/x-component" : "text/html");
    if (url.endsWith("failed")) {
      response.setHeader("content-encoding", "gzip");
      return response.end(gzipSync('0:{}\n1a:E{"digest":"7"}\n'));
    }
    if (url.endsWith("mine")) {
      return response.end(`${headers.cookie} ${headers["next-router-state-tree"]} ${value}`);
    }
    if (url.endsWith("cookie")) response.setHeader("set-cookie", "mine=1");
    response.write("Won by ");
    response.end(value);
  };
  server = createServer(cachePages(render, database.pool)).listen(0, "127.0.0.1");
  await once(server, "listening");
});
afterAll(async () => {
  server?.close();
  await database?.close();
});

async function renderingsOfTwoReads(path, first = {}, second = first) {
  const before = renderings;
  await read(path, first);
  await read(path, second);
  return renderings - before;
}

test("a page is rendered once, until any commit, even one that nobody announced", async () => {
  await write("Ann");
  expect(await renderingsOfTwoReads("/results")).toBe(1);
  expect(await read("/results")).toBe("Won by Ann");
  await write("Bob");
  expect(await read("/results")).toBe("Won by Bob");
});

test("a room that asks all at once shares one rendering", async () => {
  await write("Cat");
  const before = renderings;
  const pages = await Promise.all(Array.from({ length: 20 }, () => read("/results")));
  expect(new Set(pages)).toEqual(new Set(["Won by Cat"]));
  expect(renderings - before).toBe(1);
});

test("a page that was overtaken by a correction as it rendered is not served again", async () => {
  await write("Ann");
  whileRendering = () => write("Bob");
  expect(await read("/games/1")).toBe("Won by Ann");
  whileRendering = undefined;
  expect(await read("/games/1")).toBe("Won by Bob");
});

test.each(["/games/broken", "/games/cookie", "/direct", "/welcome/link", "/t/CODE"])(
  "%s is never kept",
  async (path) => expect(await renderingsOfTwoReads(path)).toBe(2),
);

test("visitors share a page whatever stray cookies they carry, and the page sees none", async () => {
  await write("Ann");
  expect(await renderingsOfTwoReads("/games/mine", { cookie: "a=1" }, { cookie: "b=2" })).toBe(1);
  expect(await read("/games/mine")).toBe("undefined undefined Ann");
});

test("each sign-in and each kind of link has a copy of its own, and a commit ends them all", async () => {
  const readers = [
    [{}, "undefined undefined"],
    [{ cookie: "a=1; authjs.session-token=ann" }, "authjs.session-token=ann undefined"],
    [{ cookie: "authjs.session-token=bob" }, "authjs.session-token=bob undefined"],
    [
      { cookie: "__Secure-authjs.session-token.0=c" },
      "__Secure-authjs.session-token.0=c undefined",
    ],
    [{ rsc: "1", "next-router-state-tree": "home" }, "undefined home"],
    [{ rsc: "1", "next-router-state-tree": "results" }, "undefined results"],
  ];
  for (const winner of ["Dee", "Eve"]) {
    await write(winner);
    const before = renderings;
    for (const [headers, view] of [...readers, ...readers]) {
      expect(await read("/games/mine", headers)).toBe(`${view} ${winner}`);
    }
    expect(renderings - before).toBe(readers.length);
  }
});

test("a link's answer that reports a failure under a 200 is not kept", async () => {
  expect(await renderingsOfTwoReads("/games/failed", { rsc: "1" })).toBe(2);
});
