import { describe, expect, test } from "vitest";
import { rule } from "@/lib/laws/catalog";
import cases from "@/tests/cases/revokes.json";

/** South plays 4♠ on board 1 and makes nine tricks, unless `facts` says otherwise. */
function ruling(revokes: object[], facts: Record<string, unknown> = {}) {
  const { tricks = 9 } = facts;
  return rule({
    kind: "revoke",
    board: 1,
    contract: "4S",
    declarer: "S",
    noticed: "in-time",
    tricks,
    tricksWithoutRevoke: tricks,
    ...facts,
    revokes: revokes.map((revoke) => ({ suit: "H", established: true, ...revoke })),
  });
}

const citing = (...laws: string[]) => expect.arrayContaining(laws);
const westRuffs = { offender: "W", trick: 9, wonBy: "W", laterTricks: 2 };
const caught = { offender: "W", trick: 3, established: false };

test.each(cases)("$name", ({ facts, expect: { laws = [], ...fields } }) => {
  expect(rule(facts)).toMatchObject({ ...fields, laws: citing(...laws) });
});

describe("what club notes get wrong", () => {
  test("a defender's revoke caught in time costs a major penalty card", () => {
    expect(ruling([caught])).toMatchObject({ penaltyCard: true, laws: citing("62B1") });
  });

  test("dummy can revoke: no transfer, but redress", () => {
    const dummy = { offender: "N", trick: 4 };
    expect(ruling([dummy], { tricks: 10, tricksWithoutRevoke: 9 })).toMatchObject({
      transfer: 0,
      nsScore: -50,
      laws: citing("64B3", "64C1"),
    });
  });

  test("a revoke at trick twelve is corrected, and a gain from the seen card is taken back", () => {
    const facts = { handsReturned: false, tricksWithoutRevoke: 10 };
    expect(ruling([{ offender: "W", trick: 12 }], facts)).toMatchObject({
      corrected: true,
      transfer: 0,
      tricks: 10,
      laws: citing("62D1", "62D2", "64B6", "64C1"),
    });
  });

  test("transferred tricks can make a contract that went down", () => {
    expect(ruling([westRuffs])).toMatchObject({
      summary: "4♠ by South, 9 tricks + 2 transferred: +450",
      grounds: ["64A1"],
      adjustments: [{ kind: "transfer", tricks: 2 }],
      tableResult: { tricks: 9 },
    });
  });

  test("the ace of trumps can be lost", () => {
    const revoke = { offender: "W", trick: 2, wonBy: "S", laterTricks: 1 };
    expect(ruling([revoke], { contract: "7S", tricks: 12 })).toMatchObject({ nsScore: 1510 });
  });

  test("partner winning the revoke trick is enough for one trick", () => {
    expect(ruling([{ ...westRuffs, wonBy: "E", laterTricks: 0 }])).toMatchObject({ transfer: 1 });
  });

  test("declarer's revoke on a trick dummy wins moves one trick", () => {
    const revoke = { offender: "S", trick: 3, wonBy: "N", laterTricks: 7 };
    expect(ruling([revoke])).toMatchObject({ transfer: 1, tricks: 8 });
  });

  test("later tricks never cost a second trick unless the offender won the revoke trick", () => {
    const revoke = { offender: "W", trick: 1, wonBy: "S", laterTricks: 4 };
    expect(ruling([revoke])).toMatchObject({ transfer: 1 });
  });

  test("redress replaces the transfer", () => {
    expect(ruling([westRuffs], { tricksWithoutRevoke: 12 })).toMatchObject({
      tricks: 12,
      grounds: ["64C1"],
      adjustments: [{ kind: "assigned", ns: { scores: [{ nsScore: 480 }] } }],
    });
  });

  test.each([
    ["played", "63A1"],
    ["named", "63A2"],
    ["claimed", "63A3"],
    ["agreed", "63A4"],
  ])("a revoke is established once the offenders have %s", (since, law) => {
    expect(ruling([{ ...westRuffs, since }])).toMatchObject({ transfer: 2, laws: citing(law) });
  });

  test("the offender's partner may change a card only after the player before has", () => {
    const after = { ...caught, offender: "S", playedAfter: true, partnerChanges: true };
    const stands = ruling([{ ...after, nextPlayerChanges: false }]);
    const changes = ruling([{ ...after, nextPlayerChanges: true }]);
    expect(stands).toMatchObject({ explanation: expect.stringContaining("North played stands") });
    expect(changes).toMatchObject({ explanation: expect.stringContaining("North changes a card") });
  });
});

describe("correction", () => {
  test.each(["nothing", "disputed", "misled"])("since: %s leaves it unestablished", (since) => {
    expect(ruling([{ ...caught, since }])).toMatchObject({ corrected: true, transfer: 0 });
  });

  test("a card that was already face up does not become a penalty card", () => {
    const step = ruling([{ ...caught, unusual: ["faced"] }]);
    expect(step).toMatchObject({ penaltyCard: false, laws: citing("62B2") });
  });

  test("both revokes on one trick are corrected when only one side has played on", () => {
    expect(ruling([caught, { offender: "S", trick: 3 }], { tricks: null })).toMatchObject({
      step: "done",
      corrected: true,
      penaltyCard: true,
      transfer: 0,
      laws: citing("62C3", "64B8"),
    });
  });

  test("a trick-twelve revoke found after the hands are returned stands, with no transfer", () => {
    const step = ruling([{ offender: "W", trick: 12 }], { handsReturned: true });
    expect(step).toMatchObject({ corrected: false, penaltyCard: false, transfer: 0, tricks: 9 });
  });

  test("a revoke caught in time does not cancel the other side's established one", () => {
    const step = ruling([{ ...caught, offender: "S" }, westRuffs]);
    expect(step).toMatchObject({ corrected: true, transfer: 2, tricks: 11 });
  });

  test("a dummy who has lost the right to ask costs declarer the transfer", () => {
    const asked = { ...caught, offender: "S", unusual: ["dummy"], wonBy: "E", laterTricks: 8 };
    expect(ruling([asked])).toMatchObject({ corrected: true, tricks: 8, laws: citing("43B2b") });
  });

  test("when that dummy points out a defender's revoke, only the defenders' score changes", () => {
    expect(
      ruling([{ ...westRuffs, unusual: ["dummy"] }], { tricksWithoutRevoke: 10 }),
    ).toMatchObject({
      transfer: 0,
      adjustments: [{ ns: { kind: "table" }, ew: { scores: [{ nsScore: 420 }] } }],
    });
  });
});

describe("several revokes", () => {
  const first = { offender: "W", trick: 3, wonBy: "W", laterTricks: 3 };

  test("revokes in different suits each move their own tricks", () => {
    const second = { offender: "W", trick: 8, suit: "D", wonBy: "S", laterTricks: 1 };
    expect(ruling([first, second])).toMatchObject({ transfer: 3, tricks: 12 });
  });

  test("no trick moves twice", () => {
    const revokes = [
      { offender: "E", trick: 3, wonBy: "S", laterTricks: 1 },
      { offender: "W", trick: 5, wonBy: "S", laterTricks: 1 },
    ];
    expect(ruling(revokes, { tricks: 11 })).toMatchObject({ transfer: 1, tricks: 12 });
  });

  test("the earlier of two revokes in one suit is the one that counts, in any order", () => {
    const repeat = { offender: "W", trick: 8, wonBy: "S", laterTricks: 1 };
    const step = ruling([repeat, first], { tricksWithFirstRevokeOnly: 9 });
    expect(step).toMatchObject({ transfer: 2, tricks: 11, laws: citing("64A1", "64B2") });
  });

  test("when both sides revoke, the likely result is assigned whoever it favors", () => {
    const step = ruling([first, { offender: "S", trick: 6 }], { tricksWithoutRevoke: 8 });
    expect(step).toMatchObject({ transfer: 0, tricks: 8, laws: citing("64B7", "64C2b") });
  });
});

describe("waiting", () => {
  test("an established revoke waits for the play to end", () => {
    const step = ruling([{ offender: "W", trick: 3 }], { tricks: null });
    expect(step).toMatchObject({
      step: "wait",
      until: "play",
      fact: "tricks",
      laws: citing("63B"),
    });
  });

  test("the transfer counts while the question of damage is left open", () => {
    expect(ruling([westRuffs], { tricksWithoutRevoke: null })).toMatchObject({
      fact: "tricksWithoutRevoke",
      meanwhile: { adjustments: [{ kind: "transfer", tricks: 2 }] },
    });
  });
});

test.each<[string, object[], Record<string, unknown>, string]>([
  ["too few later tricks", [{ ...westRuffs, trick: 2, laterTricks: 0 }], {}, "at least 2"],
  ["a discard on a trump lead winning", [{ ...westRuffs, suit: "S" }], {}, "trumps were led"],
  ["a side with no tricks winning one", [westRuffs], { tricks: 13 }, "0 tricks in all"],
  [
    "declarer with a penalty card",
    [{ offender: "S", type: "penalty-card" }],
    {},
    "Only a defender",
  ],
  ["two revokes by one player on one trick", [westRuffs, westRuffs], {}, "twice on one trick"],
  [
    "two winners of one trick",
    [westRuffs, { ...westRuffs, offender: "E", wonBy: "E" }],
    {},
    "two winners",
  ],
  [
    "a likely result that moves earlier tricks",
    [westRuffs],
    { tricksWithoutRevoke: 13 },
    "from 7 to 12",
  ],
  ["an unknown seat", [{ ...westRuffs, offender: "X" }], {}, "revokes.0.offender must be"],
  ["a passed-out board", [westRuffs], { contract: "PASS" }, "contract must be"],
  ["fourteen tricks", [westRuffs], { tricks: 14 }, "from 0 to 13"],
])("refuses %s", (_name, revokes, facts, message) => {
  expect(ruling(revokes, facts)).toMatchObject({
    step: "error",
    message: expect.stringContaining(message),
  });
});

test("ignoring a lead restriction can win a trick in notrump", () => {
  const step = ruling([{ ...westRuffs, type: "lead-restriction" }], { contract: "3NT" });
  expect(step).toMatchObject({ transfer: 2, nsScore: 460 });
});
