import { describe, expect, test } from "vitest";
import { draftFor, newDraft, stepBack } from "@/lib/device/board-draft";
import { entryWrite } from "@/lib/device/entries";
import { afterEntry, afterMove, phoneState } from "@/lib/device/phone";
import { explainSent } from "@/lib/device/sent-results";

const PASSED = { kind: "passed" };
const ENTERED = { done: true, played: true };

/** Three rounds of two boards. `changes` are by board, and null takes one away. */
function viewOf(changes = {}, fields = {}) {
  const line = (board) => ({
    id: `s${board}`,
    board,
    ns: "a",
    ew: "b",
    vulnerable: "None",
    done: false,
    held: false,
    ruled: false,
    excused: false,
    result: null,
    entryId: null,
    ruling: null,
    traveler: [],
    ...changes[board],
  });
  const sittings = [1, 2, 3].map((round) => ({
    key: `r${round}`,
    round,
    lines: [2 * round - 1, 2 * round].filter((board) => changes[board] !== null).map(line),
  }));
  return { version: 2, clockRound: null, sittings, ...fields };
}

const lineOf = ({ sittings }, board) =>
  sittings.flatMap(({ lines }) => lines).find((line) => line.board === board);

const writeOf = (board, fields = {}) => ({
  ...entryWrite("/entries", lineOf(viewOf(), board), { id: `e${board}`, result: PASSED }),
  state: "waiting",
  ...fields,
});

describe("the round on the screen", () => {
  test.each([
    ["nothing entered", {}, null, 1],
    ["half a round", { 1: ENTERED }, null, 1],
    ["a whole round", { 1: ENTERED, 2: ENTERED }, null, 2],
    ["a board skipped", { 1: ENTERED, 3: ENTERED }, null, 2],
    ["the clock ahead", {}, 3, 3],
    ["the clock behind", { 3: ENTERED }, 1, 2],
  ])("a new phone, with %s", (_, changes, clockRound, round) => {
    expect(phoneState(viewOf(changes, { clockRound })).sitting.round).toBe(round);
  });

  test("with no network, it stays on a finished round until the players move it", () => {
    const view = viewOf();
    const writes = [writeOf(1), writeOf(2)];
    const position = afterEntry(phoneState(view).position, "e2");
    const state = phoneState(view, { position, writes });
    expect(state.sitting.lines).toMatchObject([
      { board: 1, done: true, waiting: true, result: PASSED },
      { board: 2, done: true, waiting: true, result: PASSED },
    ]);

    const moved = phoneState(view, {
      position: afterMove(state.position, state.sittings[1]),
      writes,
    });
    expect(moved.sitting.round).toBe(2);
    expect(lineOf(moved, 1), "the next pair sees no result").toMatchObject({
      done: true,
      result: null,
    });
  });

  test("it follows the table when another phone scores a later round", () => {
    const position = afterEntry(phoneState(viewOf()).position, "e1");
    const state = phoneState(viewOf({ 1: ENTERED, 5: ENTERED }), { position });
    expect(state.position).toMatchObject({ key: "r3", entries: [] });
  });
});

test.each([
  ["waiting", {}, true],
  ["saved since the view was read", { state: "saved", savedAt: 20 }, true],
  ["saved before it, and since cleared", { state: "saved", savedAt: 5 }, false],
  ["held", { state: "saved", savedAt: 20, answer: { status: "held" } }, false],
  ["refused", { state: "refused" }, false],
])("an entry that is %s", (_, fields, done) => {
  expect(lineOf(phoneState(viewOf(), { writes: [writeOf(1, fields)], readAt: 10 }), 1).done).toBe(
    done,
  );
});

describe("what became of a result", () => {
  const sent = { id: "e5", seatingId: "s5", board: 5, ns: "a", ew: "b", version: 1 };
  const explain = (change, writes = [], showing = "r3") =>
    explainSent(sent, { view: viewOf({ 5: change }), readAt: 10, writes, showing });

  test("nothing is said of one that counts, or is on its way", () => {
    expect(explain(ENTERED)).toBeNull();
    expect(explain({}, [writeOf(5)])).toBeNull();
    expect(explain({}, [writeOf(5, { state: "saved", savedAt: 20 })])).toBeNull();
    expect(explain({ held: true }), "its board says so").toBeNull();
  });

  test("every other end is explained", () => {
    expect(explain(null)).toMatch(/cut board 5.*has gone to the director/);
    expect(explain(null, [writeOf(5)])).toMatch(/cut board 5.*will go to the director/);
    expect(explain({ ew: "c", held: true })).toMatch(/changed the pairs.*decides/);
    expect(explain({ held: true }, [], "r1")).toMatch(/board 5 is held/);
    expect(explain({})).toMatch(/board 5 does not count/);
    expect(explain({ done: true, result: { kind: "not-played" } })).toMatch(/does not count/);
  });
});

describe("a half-entered board", () => {
  const line = lineOf(viewOf(), 1);
  const bid = { level: 4, strain: "S", declarer: "N" };
  const draft = { ...newDraft(line), bid, lead: "HA", result: PASSED };

  test("goes back a screen at a time, and keeps the contract", () => {
    const tricks = stepBack(draft);
    expect(tricks).toEqual({ line: draft.line, bid, lead: "HA" });
    expect(stepBack(tricks).bid).toEqual({ level: 4, strain: "S" });
    expect(stepBack(stepBack(tricks))).toBeNull();
  });

  test("is picked up again only if the board has not changed", () => {
    expect(draftFor(line, [draft])).toBe(draft);
    for (const change of [{ id: "s2" }, { done: true }, { ew: "c" }, { entryId: "other" }])
      expect(draftFor({ ...line, ...change }, [draft])).toBeUndefined();
  });
});
