import { describe, expect, test } from "vitest";
import { rule } from "@/lib/laws/catalog";
import { rulingOn } from "@/tests/support/rulings-at-table";

const citing = (...laws: string[]) => expect.arrayContaining(laws);

describe("East faces the ♥K as the opening lead against South", () => {
  const usual = { kind: "opening-lead-out-of-turn", declarer: "S", card: "HK" };
  const ruling = rulingOn(usual);

  test("all five options are read out before declarer chooses", () => {
    const step = rule(usual);
    expect(step.step === "ask" && step.script.filter((line) => /^\d\./.test(line))).toHaveLength(5);
  });

  test.each([
    ["dummy", { declarer: "N", penaltyCard: false, laws: ["54A"] }],
    ["declare", { declarer: "S", penaltyCard: false, laws: ["54B"] }],
    ["require", { requiredSuit: "H", penaltyCard: false, laws: citing("54D", "50D2a") }],
    ["forbid", { forbiddenSuits: ["H"], penaltyCard: false, laws: citing("54D", "50D2a") }],
    ["leave", { requiredSuit: null, penaltyCard: true, laws: citing("54D", "50D2b") }],
  ])("declarer's choice: %s", (option, answer) => {
    expect(ruling({ option })).toMatchObject(answer);
  });

  test("when declarer becomes dummy, the result is recorded for partner", () => {
    const { tableResult } = ruling({ option: "dummy", contract: "4S", tricks: 10 });
    expect(tableResult).toMatchObject({ declarer: "N", tricks: 10 });
  });

  test.each([
    ["dummy-seen", "S", "54C"],
    ["declarer-spread", "N", "54A"],
    ["misled", "S", "47E1"],
  ])("declarer has no choice when %s", (situation, declarer, law) => {
    expect(ruling({ situation, option: "leave" })).toMatchObject({
      declarer,
      penaltyCard: false,
      laws: citing(law),
    });
  });
});

describe("a later lead out of turn, with South declarer", () => {
  const ruling = rulingOn({ kind: "lead-out-of-turn", declarer: "S", accepted: false, card: "D4" });

  test("declarer's lead from the wrong hand goes back with no penalty", () => {
    expect(ruling({ offender: "S", leader: "N" })).toMatchObject({
      penaltyCard: false,
      laws: citing("55B2"),
    });
    expect(ruling({ offender: "N", leader: "E" }).laws).toEqual(citing("55B1"));
  });

  test("a defender's refused lead is a major penalty card, however small", () => {
    expect(ruling({ offender: "W", leader: "N" })).toMatchObject({
      penaltyCard: true,
      laws: citing("56B", "50D1"),
    });
  });

  test("if it was partner's lead, declarer may require the suit", () => {
    expect(ruling({ offender: "W", leader: "E", option: "require" })).toMatchObject({
      requiredSuit: "D",
      penaltyCard: false,
    });
  });

  test("playing to it accepts it", () => {
    expect(ruling({ offender: "W", leader: "E", since: "next-played" })).toMatchObject({
      penaltyCard: false,
      laws: ["53A"],
    });
  });

  test("it cannot be accepted at trick thirteen", () => {
    expect(
      ruling({ offender: "W", leader: "E", since: "last-trick", accepted: true }).summary,
    ).toMatch(/taken back, and East leads/);
  });

  test("the wrong defender playing to it has played before partner", () => {
    const facts = { offender: "S", leader: "N", since: "wrong-defender", option: "lowest" };
    expect(ruling(facts)).toMatchObject({
      summary: expect.stringMatching(/^West must play the lowest/),
      laws: citing("53C", "57A2"),
    });
  });
});

describe("East's penalty card", () => {
  const ruling = rulingOn({
    kind: "penalty-card",
    offender: "E",
    visible: true,
    partnerOnLead: false,
  });

  test.each([
    ["C9", false, "minor"],
    ["C10", false, "major"],
    ["C2", true, "major"],
  ])("%s, played on purpose %s, is %s", (card, deliberate, penalty) => {
    expect(ruling({ card, deliberate }).penalty).toBe(penalty);
  });

  test("two small cards are both major", () => {
    expect(ruling({ several: true, suits: ["C"] })).toMatchObject({
      penalty: "major",
      laws: citing("51A"),
    });
  });

  test("a card partner could not see, or one of declarer's, is no penalty card", () => {
    expect(ruling({ visible: false }).penaltyCard).toBe(false);
    expect(ruling({ situation: "declarer" }).penaltyCard).toBe(false);
  });

  test("with cards in two suits, forbidding one leaves the other on the table", () => {
    const facts = { situation: "on-lead", several: true, suits: ["S", "D"], option: "forbid" };
    expect(ruling({ ...facts, forbiddenSuits: ["D"] })).toMatchObject({
      penaltyCard: true,
      laws: citing("51B2b"),
    });
    expect(ruling({ ...facts, forbiddenSuits: ["S", "D"] }).penaltyCard).toBe(false);
  });

  test("another card played instead stands once declarer has played, and otherwise can be refused", () => {
    expect(ruling({ situation: "not-played", declarerPlayed: true }).laws).toEqual([
      "52B1b",
      "52B1c",
    ]);
    expect(
      ruling({ situation: "not-played", declarerPlayed: false, accepted: false }).laws,
    ).toEqual(citing("52B2"));
  });
});

test("a defender who plays before partner is not penalized once declarer has played from both hands", () => {
  const ruling = rulingOn({ kind: "play-out-of-turn", offender: "E" });
  expect(ruling({ option: "forbid", suit: "S" })).toMatchObject({
    penaltyCard: true,
    laws: citing("57A4"),
  });
  expect(ruling({ situation: "both-hands" }).laws).toEqual(["57C1"]);
});

describe("a played card", () => {
  const ruling = rulingOn({ kind: "played-card" });

  test("a card named from dummy changes after a slip of the tongue, and not after a lapse", () => {
    const named = { situation: "named", playedSince: false };
    expect(ruling({ ...named, unintended: true }).played).toBe(false);
    expect(ruling({ ...named, unintended: false }).played).toBe(true);
    expect(ruling({ ...named, unintended: true, playedSince: true }).played).toBe(true);
  });

  test("naming only a suit calls its lowest card", () => {
    expect(ruling({ situation: "unclear", said: "suit" })).toMatchObject({
      laws: ["46B2"],
      summary: expect.stringMatching(/lowest/),
    });
  });
});

describe("a defective trick in South's 4♠ on board 1", () => {
  const ruling = rulingOn({
    kind: "defective-trick",
    board: 1,
    declarer: "S",
    contract: "4S",
    tricks: 9,
    offender: "W",
    fault: "omitted",
    bothPlayed: true,
    hasSuit: false,
    damaged: false,
  });

  test("is repaired at no cost before both sides play on", () => {
    expect(ruling({ bothPlayed: false })).toMatchObject({ laws: ["67A1"], adjustments: [] });
  });

  test("a card never played costs one trick, even with none of the suit", () => {
    expect(ruling({ wonSince: true })).toMatchObject({
      transfer: 1,
      nsScore: 420,
      laws: citing("67B1b", "64A2"),
    });
    expect(ruling({ wonSince: true, offender: "S" })).toMatchObject({
      tricks: 8,
      adjustments: [{ tricks: -1 }],
    });
    expect(ruling({ wonSince: false })).toMatchObject({ transfer: 0, nsScore: -50 });
  });

  test("an extra card goes back, and may show up a revoke", () => {
    const revoke = { revokes: [{ offender: "W", trick: 5, established: false }] };
    expect(ruling({ fault: "extra", revoked: true, revoke })).toMatchObject({
      handedTo: "revoke",
      laws: citing("67B2a", "62A"),
    });
  });
});

describe("wrong cards and boards", () => {
  const cards = rulingOn({ kind: "wrong-cards", player: "E" });
  const adjustment = { form: "artificial", nsAverage: "A+", ewAverage: "A-" };
  const averages = [{ ns: { average: "A+" }, ew: { average: "A-" } }];

  test("a misdealt board is played if nobody has called, and canceled if it was finished", () => {
    expect(cards({ problem: "misdealt", when: "no-call", seen: false })).toMatchObject({
      laws: ["13A1"],
      adjustments: [],
    });
    expect(cards({ problem: "misdealt", when: "finished", adjustment })).toMatchObject({
      laws: citing("13D"),
      adjustments: averages,
    });
  });

  test("a card found on the floor counts as held all along", () => {
    const facts = { problem: "missing", leadFaced: true, found: "elsewhere", revoked: false };
    expect(cards(facts).laws).toEqual(citing("14B2", "14B4"));
  });

  test("a hand from another board loses the board only once partner has called", () => {
    expect(cards({ problem: "other-board", called: "player" }).adjustments).toEqual([]);
    expect(
      cards({ problem: "other-board", called: "partner", adjustment }).adjustments,
    ).toMatchObject(averages);
  });

  test("a wrong board must be finished, unless someone has played it before", () => {
    const board = rulingOn({ kind: "wrong-board", boardLost: false });
    expect(board({ playedBefore: false }).laws).toEqual(citing("15B2"));
    expect(board({ playedBefore: true, boardLost: true, adjustment })).toMatchObject({
      laws: citing("15B1"),
      adjustments: averages,
    });
  });
});
