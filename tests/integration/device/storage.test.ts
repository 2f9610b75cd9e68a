/** The store and the queue, with a stand-in for `localStorage` and a small server to send to. */
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { POSITIONS, TABLE_VIEWS } from "@/lib/stored/browser";
import { CALL_WORK, LAW_DRAFTS } from "@/lib/stored/browser-director";

let received, storage, full, store, queue, origin;

/** Answers with the status that the path names. */
const server = createServer(async (request, response) => {
  received.push(JSON.parse(await text(request)).id);
  if (request.url === "/wifi") return response.end("<h1>Sign in to the wifi</h1>");
  response.statusCode = Number(request.url.slice(1));
  response.end(JSON.stringify(response.statusCode === 200 ? {} : { error: "No.", field: "note" }));
});
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => void server.close());

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (full) throw new Error("QuotaExceededError");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(async () => {
  [received, storage, full] = [[], new Storage(), false];
  vi.stubGlobal("localStorage", storage);
  vi.resetModules();
  store = await import("@/lib/web/kept/store");
  queue = await import("@/lib/web/send/queue");
});
afterEach(async () => {
  for (const { id } of queue.queuedWrites()) queue.discard(id);
  await queue.flush();
  vi.unstubAllGlobals();
});

const write = (id, path) => ({ id, url: `${origin}/${path}`, body: { id }, label: id });
const states = () => queue.queuedWrites().map(({ id, state }) => `${id} ${state}`);

test("writes left by the first release are sent in order, whatever lies beside them", async () => {
  const left = (id, order, state) =>
    `{"id":"${id}","url":"${origin}/200","body":{"id":"${id}"},"label":"Board 1","order":${order},"state":"${state}"}`;
  Object.assign(storage, {
    "topboard-queue:torn": '{"id":"to',
    "topboard-queue:later": '{"$version":9,"value":{}}',
    "topboard-queue:b": left("b", 2, "waiting"),
    "topboard-queue:a": left("a", 1, "waiting"),
    "topboard-queue:c": left("c", 3, "refused"),
  });
  await queue.flush();
  expect(received).toEqual(["a", "b"]);
  expect(states()).toEqual(["a saved", "b saved", "c refused"]);
  expect(Object.keys(storage)).toEqual(["torn", "later", "c"].map((id) => `topboard-queue:${id}`));
});

test("the first release's drafts, position and view are read, and a day-old draft is cleared", () => {
  const draft = { facts: { kind: "revoke" }, answered: ["kind"], earlier: {} };
  const work = { callId: "c", seatingId: "s", draft, alsoAt: [], note: "" };
  const position = { key: "r1", entries: ["e1"], furthest: -1 };
  const viewWith = (line) => ({ version: 3, matches: [], sittings: [{ lines: [line] }] });
  const left = {
    "topboard-draft:game/c": { at: Date.now(), value: { ...work, steps: ["e1"] } },
    "topboard-draft:revoke": { at: Date.now(), value: draft },
    "topboard-draft:claim": { at: Date.now() - 24 * 3_600_000, value: draft },
    "topboard-table:CODE:place": position,
    "topboard-table:CODE:view": viewWith({ done: true, traveler: [{ nsScore: 90 }] }),
  };
  for (const [key, value] of Object.entries(left)) storage[key] = JSON.stringify(value);

  expect(store.recallAll(CALL_WORK, "game/")).toEqual([{ ...work, events: ["e1"] }]);
  expect(storage).not.toHaveProperty(["topboard-draft:claim"]);
  expect(store.recall(LAW_DRAFTS, "revoke")).toEqual(draft);
  expect(store.recall(POSITIONS, "CODE:place")).toEqual(position);
  expect(store.recall(TABLE_VIEWS, "CODE:view")).toMatchObject(
    viewWith({ played: true, traveler: [{ nsScore: 90, names: { NS: "", EW: "" } }] }),
  );
});

test.each([
  ["200", "saved", "saved"],
  ["409", "refused", "saved"],
  ["401", "waiting", "saved"],
  ["429", "waiting", "waiting"],
  ["500", "waiting", "waiting"],
  ["wifi", "waiting", "waiting"],
])("a write answered with %s is %s, and the next is %s", async (path, first, second) => {
  void queue.enqueue(write("a", path));
  await queue.enqueue(write("b", 200));
  expect(states()).toEqual([`a ${first}`, `b ${second}`]);
});

test("a refusal is kept with its reason and field", async () => {
  await queue.enqueue(write("a", 400));
  expect(JSON.parse(storage["topboard-queue:a"])).toMatchObject({ error: "No.", field: "note" });
});

test("a write that the server always fails on stops holding up the rest", async () => {
  await queue.enqueue(write("a", 500));
  await queue.enqueue(write("b", 200));
  for (let pass = 0; pass < 4; pass++) await queue.flush();
  expect(states()).toEqual(["a waiting", "b saved"]);
});

test("with storage full, a write is kept for the page and says so", async () => {
  full = true;
  await queue.enqueue(write("a", "wifi"));
  expect(queue.queuedWrites()).toMatchObject([{ id: "a", state: "waiting", unstored: true }]);
});
