import { EventEmitter } from "node:events";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { putSavesFirst } from "@/lib/server/saves-first";
import { openInMemory } from "../../support/in-memory";

// With one connection, queries are answered in the order that they were sent.
let database;
beforeAll(async () => void (database = await openInMemory()));
afterAll(() => database?.close());
beforeEach(async () => void (await database.pool.query("SELECT 1")));

/** A save and a page, of three queries each, begun together with the page first. */
async function orderOf(save, { ends = true } = {}) {
  const { pool } = database;
  const { query } = pool;
  const steps = [];
  const answer = putSavesFirst(async ({ method }, response) => {
    for (let time = 0; time < 3; time++) {
      await pool.query("SELECT 1");
      steps.push(method === "POST" ? "save" : "page");
    }
    if (ends) response.emit("close");
  }, pool);
  const url = "/api/v1/tables/CODE/entries";
  const requests = [
    { method: "GET", url: "/ladder" },
    { method: "POST", url, complete: true, ...save },
  ];
  await Promise.all(requests.map((request) => answer(request, new EventEmitter())));
  pool.query = query;
  return steps.join(" ");
}

test("other work waits for a table's save", async () => {
  expect(await orderOf({})).toBe("save save save page page page");
});

test("but not for ever, nor for one that has not all arrived, nor for other writes", async () => {
  expect(await orderOf({}, { ends: false })).toBe("save save save page page page");
  expect(await orderOf({ complete: false })).not.toBe("save save save page page page");
  expect(await orderOf({ url: "/direct/import/game" })).not.toBe("save save save page page page");
});
