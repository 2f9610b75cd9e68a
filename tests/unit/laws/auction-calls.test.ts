import { describe, expect, test } from "vitest";
import { rulingOn } from "@/tests/support/rulings-at-table";

const citing = (...laws: string[]) => expect.arrayContaining(laws);
const later = { offenderDefends: true, suitsSpecified: [], damaged: false };
const ANY_SUIT = ["S", "H", "D", "C"];
const free = { partnerMustPass: false, partnerPassesOnce: false, forbiddableSuits: [] };

describe("a call out of turn, with North the dealer", () => {
  const ruling = rulingOn({
    kind: "call-out-of-turn",
    dealer: "N",
    auction: [],
    accepted: false,
    ...later,
  });
  const passesOnce = {
    partnerMustPass: false,
    partnerPassesOnce: true,
    forbiddableSuits: ANY_SUIT,
  };

  test.each([
    [{ accepted: true }, "29A"],
    [{ since: "accepted" }, "29A"],
    [{ since: "in-turn-called" }, "28B"],
    [{ since: "barred" }, "28A"],
  ])("East's 1♥ costs nothing when %j", (facts, law) => {
    expect(ruling({ offender: "E", call: "1H", ...facts })).toMatchObject({
      ...free,
      laws: citing(law),
    });
  });

  test("a pass at the right-hand opponent's turn must be repeated", () => {
    expect(ruling({ offender: "E", call: "P" })).toMatchObject({ ...free, laws: ["29B", "30A"] });
  });

  test("after a pass at partner's turn, a limited raise is comparable and a forcing response is not", () => {
    const passed = (call: string, comparable: boolean) =>
      ruling({ offender: "S", call: "P", replacement: { call, comparable } });
    expect(passed("2S", true)).toMatchObject({ ...free, laws: citing("30B1a", "23B") });
    expect(passed("2C", false)).toMatchObject({ ...passesOnce, laws: citing("30B1b", "26B") });
  });

  test("a bid must be repeated if the right-hand opponent passes", () => {
    expect(ruling({ offender: "E", call: "1H", rightPasses: true })).toMatchObject({
      ...free,
      laws: citing("31A1"),
    });
  });

  test("if that opponent bids, a call that is not comparable silences partner for one turn", () => {
    const facts = {
      offender: "E",
      call: "1H",
      rightPasses: false,
      replacement: { call: "P", comparable: false },
    };
    expect(ruling(facts)).toMatchObject({ ...passesOnce, laws: citing("31A2b") });
  });

  test("a repeated bid that is insufficient goes on to Law 27", () => {
    const repeated = { accepted: false, replacements: [{ call: "P", comparable: false }] };
    const facts = { auction: ["1S"], offender: "S", call: "1H", rightPasses: true, repeated };
    expect(ruling(facts)).toMatchObject({ partnerMustPass: true, laws: citing("31A1", "27B2") });
  });

  test("a pass of partner's transfer is treated as a bid", () => {
    const facts = {
      auction: ["1NT", "P", "2D"],
      offender: "N",
      call: "P",
      artificial: true,
      rightPasses: true,
    };
    expect(ruling(facts).laws).toEqual(citing("30C", "31A1"));
  });

  test("a double at partner's turn is Law 32B", () => {
    const facts = {
      auction: ["1S"],
      offender: "W",
      call: "X",
      replacement: { call: "X", comparable: true },
    };
    expect(ruling(facts)).toMatchObject({ ...free, laws: citing("32B1", "32B2") });
  });

  test("a double of partner cannot be accepted, and bars partner throughout", () => {
    const facts = { auction: ["1S"], offender: "S", call: "X", accepted: true };
    expect(ruling(facts)).toMatchObject({ partnerMustPass: true, laws: citing("36B4") });
  });

  test("calling twice running is a change of call", () => {
    const facts = {
      auction: ["1S"],
      offender: "N",
      call: "2S",
      unintended: false,
      comparable: false,
    };
    expect(ruling(facts)).toMatchObject({
      partnerPassesOnce: false,
      laws: citing("31C", "25B2", "26B"),
    });
  });

  test("after three passes it is a call after the final pass", () => {
    const late = { offender: "E", passed: false, suitsSpecified: [] };
    const facts = { auction: ["1S", "P", "P", "P"], declarer: "N", "call-after-final-pass": late };
    expect(ruling(facts)).toMatchObject({
      handedTo: "call-after-final-pass",
      forbiddableSuits: ANY_SUIT,
    });
  });
});

describe("a change of call", () => {
  const ruling = rulingOn({ kind: "change-of-call", offender: "S", since: "nothing", ...later });

  test("a slip is corrected, and the next player may then change too", () => {
    expect(ruling({ unintended: true, since: "next-called" })).toMatchObject({
      ...free,
      laws: ["25A1", "25A6"],
    });
  });

  test.each([
    ["partner-called", "25A4"],
    ["lead-faced", "25A5"],
  ])("a slip stands once %s", (since, law) => {
    expect(ruling({ unintended: true, since })).toMatchObject({
      summary: "South's call stands.",
      laws: citing(law),
    });
  });

  test("a change of mind needs the next player's consent, and bars nobody", () => {
    const changed = { unintended: false, changed: true, comparable: false };
    expect(ruling({ ...changed, accepted: true }).laws).toEqual(citing("25B1", "26B"));
    expect(ruling({ ...changed, accepted: false })).toMatchObject({
      partnerMustPass: false,
      laws: citing("25B2"),
    });
  });
});

describe("an inadmissible double", () => {
  const ruling = rulingOn({
    kind: "inadmissible-double",
    offender: "E",
    unintended: false,
    ...later,
  });

  test("is canceled, and partner is barred", () => {
    expect(ruling({ since: "nothing" })).toMatchObject({
      partnerMustPass: true,
      forbiddableSuits: ANY_SUIT,
      laws: citing("36B2"),
    });
  });

  test("costs nothing once the next player has called", () => {
    expect(ruling({ since: "called" })).toMatchObject({ ...free, laws: ["36A"] });
  });

  test("is left out of the contract if found after the lead", () => {
    const facts = {
      since: "lead-faced",
      contract: "4SX",
      declarer: "W",
      tricks: 10,
      risk: "undoubled",
    };
    expect(ruling(facts).tableResult).toMatchObject({
      contract: { level: 4, risk: "" },
      tricks: 10,
    });
  });
});

describe("a call by a barred player", () => {
  const ruling = rulingOn({ kind: "barred-call", offender: "W", ...later });

  test("becomes a pass, and bars both partners", () => {
    expect(ruling({ calledOver: false })).toMatchObject({
      bothMustPass: true,
      laws: citing("37B", "26B"),
    });
  });

  test("stands once the next player has called", () => {
    expect(ruling({ calledOver: true })).toMatchObject({ ...free, laws: ["37A"] });
  });
});

test("a call after the final pass costs the declaring side nothing", () => {
  const ruling = rulingOn({ kind: "call-after-final-pass", declarer: "N", offender: "S" });
  expect(ruling()).toMatchObject({ ...free, laws: ["39A", "39B"] });
});

describe("a card exposed in the auction", () => {
  const ruling = rulingOn({
    kind: "exposed-card",
    offender: "E",
    visible: true,
    partnerOnLead: false,
    ...later,
  });

  test("a small card silences nobody, and becomes a minor penalty card", () => {
    expect(ruling({ exposed: "low" })).toMatchObject({
      partnerPassesOnce: false,
      laws: citing("24A", "50C"),
    });
  });

  test.each([
    ["honor", "24B"],
    ["led", "24B"],
    ["several", "24C"],
  ])("%s: partner passes once, and the penalty is major", (exposed, law) => {
    expect(ruling({ exposed })).toMatchObject({
      partnerPassesOnce: true,
      laws: citing(law, "50D1"),
    });
  });

  test("declarer picks the card up", () => {
    expect(ruling({ exposed: "honor", offenderDefends: false }).laws).toEqual(["24", "24B", "24D"]);
  });
});
