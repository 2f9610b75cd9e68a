import { expect, test } from "vitest";
import { stepOf, withAnswer, withBegun } from "@/lib/calls/draft";
import { isUnsaved, openWork, unfinishedCalls, withSave } from "@/lib/device/call-work";
import { reopeningPath } from "@/lib/device/write";

const played = (tricks) => ({
  kind: "played",
  contract: { level: 4, strain: "S", risk: "" },
  declarer: "S",
  tricks,
});
const LINE = {
  id: "s1",
  board: 1,
  section: "A",
  table: 1,
  ns: "a",
  ew: "b",
  result: played(9),
  rulings: [],
};
const REVOKE = {
  kind: "revoke",
  revokes: [{ offender: "W", unusual: [], trick: 9, wonBy: "W", laterTricks: 2 }],
  tricksWithoutRevoke: 10,
};

function setupOf(fields = {}) {
  const record = { lines: [LINE] };
  return {
    gameId: "g",
    callId: "c",
    record,
    line: LINE,
    entryId: "e1",
    call: null,
    others: [],
    ...fields,
  };
}

function answered(work, facts) {
  const draft = Object.entries(facts).reduce((all, each) => withAnswer(all, ...each), work.draft);
  return { ...work, draft };
}

const begun = (facts, setup = setupOf()) => answered(openWork(setup, null, []), facts);
const ruling = withSave(begun(REVOKE), setupOf(), "r1", []);
const RULED = {
  id: "c",
  kind: "revoke",
  status: "ruled",
  baseId: "r1",
  facts: ruling.work.draft.facts,
  alsoAt: [],
};

test.each([
  ["its draft", ruling.work],
  ["no draft, a day later", null],
])("a refused ruling reopens with %s, on the call as it now is", (_, kept) => {
  const refused = [{ ...ruling.write, state: "refused" }];
  expect(reopeningPath(refused[0])).toBe("/direct/g/calls/new?seating=s1&call=c");
  const setup = setupOf({ call: { ...RULED, status: "open", baseId: "theirs", facts: {} } });
  const work = openWork(setup, kept, refused);
  expect(stepOf(work.draft).summary).toContain("9 tricks + 2 transferred: +450");
  expect(withSave(work, setup, "r2", refused).write.body).toMatchObject({
    baseId: "theirs",
    facts: REVOKE,
  });

  const edited = answered(work, { tricksWithoutRevoke: 11 });
  expect(openWork(setup, edited, refused).draft.facts.tricksWithoutRevoke).toBe(11);
});

test("a refused ruling whose board was renumbered is worked out for the new board", () => {
  const setup = setupOf({ line: { ...LINE, board: 2 } });
  const work = openWork(setup, ruling.work, [{ ...ruling.write, state: "refused" }]);
  expect(stepOf(work.draft).summary).toContain("+650");
});

test("a saved ruling opens as saved, and an abandoned amendment as unsaved", () => {
  const setup = setupOf({ call: RULED });
  const saved = openWork(setup, ruling.work, []);
  expect(isUnsaved(saved, setup)).toBe(false);

  const left = answered(saved, { tricksWithoutRevoke: 13 });
  expect(isUnsaved(openWork(setup, left, []), setup)).toBe(true);

  const movedOn = setupOf({ call: { ...RULED, baseId: "r2" } });
  expect(openWork(movedOn, left, []).draft.facts.tricksWithoutRevoke).toBe(10);
});

test("an answer begun on a saved call is kept until it is given", () => {
  const saved = withSave(begun({ kind: "revoke" }), setupOf(), "r1", []).work;
  const setup = setupOf({ call: { ...RULED, status: "open", facts: saved.draft.facts } });
  const kept = { ...saved, draft: withBegun(saved.draft, "note", "Half a sen") };
  const { draft } = openWork(setup, kept, []);
  expect(draft.begun).toEqual({ fact: "note", value: "Half a sen" });
  expect(withAnswer(draft, "note", "Half a sentence").begun).toBeUndefined();
});

test("kept answers take up a result that was corrected meanwhile", () => {
  const corrected = { line: { ...LINE, result: played(8) }, entryId: "e2" };
  const amendment = answered(openWork(setupOf({ call: RULED }), null, []), {
    tricksWithoutRevoke: 11,
  });
  expect(openWork(setupOf({ ...corrected, call: RULED }), amendment, []).draft.facts).toMatchObject(
    { tricks: 8, tricksWithoutRevoke: 11 },
  );
  expect(openWork(setupOf(corrected), begun({ kind: "revoke" }), []).draft.facts.tricks).toBe(8);
});

test("answers given with no board carry over to the board that is then chosen", () => {
  const kept = begun(
    { kind: "procedural-penalty", side: "NS" },
    setupOf({ line: null, entryId: null }),
  );
  expect(openWork(setupOf(), kept, [])).toMatchObject({
    seatingId: "s1",
    draft: { facts: { board: 1, side: "NS" }, answered: ["kind", "side"] },
  });
});

test("a half-answered call is offered again, and a finished one is not", () => {
  const half = begun({ kind: "revoke" });
  const offer = { id: "c", kind: "revoke", seatingId: "s1", onlyHere: true };
  expect(unfinishedCalls({ calls: [] }, [half])).toEqual([offer]);
  expect(unfinishedCalls({ calls: [] }, [ruling.work])).toEqual([]);

  const tableCall = { id: "c", kind: "director-please", status: "open", baseId: "t1" };
  expect(unfinishedCalls({ calls: [tableCall] }, [{ ...half, events: ["t1"] }])).toEqual([offer]);
});
