import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BIDS, CALLS } from "@/lib/bridge/auction";
import { rule } from "@/lib/laws/catalog";
import cases from "@/tests/cases/insufficient-bids.json";
import { rulingOn } from "@/tests/support/rulings-at-table";

const citing = (...laws: string[]) => expect.arrayContaining(laws);

/** North opens 1♠, East bids 1♥, South refuses it, and East ends up defending. */
const usual = {
  kind: "insufficient-bid",
  dealer: "N",
  auction: ["1S", "1H"],
  unintended: false,
  premature: false,
  accepted: false,
  offenderDefends: true,
  suitsSpecified: [],
  damaged: false,
};
const ruling = rulingOn(usual);
const madeGood = { call: "2H", makesGood: true };
const other = (call: string) => ({ call, makesGood: false, comparable: false });
const free = { partnerMustPass: false, forbiddableSuits: [] };

test.each(cases)("$name", ({ facts, expect: { laws = [], ...fields } }) => {
  const step = rule(facts);
  expect(step).toMatchObject(fields);
  for (const law of laws) expect(step.laws).toContainEqual(expect.stringMatching(`^${law}`));
});

describe("what club notes get wrong", () => {
  test("the same suit at the lowest level makes a bid good only if it shows the same thing", () => {
    const michaels = { auction: ["2NT", "2S"], meaning: "two-suits", replacements: [other("3S")] };
    expect(ruling(michaels)).toMatchObject({ partnerMustPass: true });
    const transfer = {
      auction: ["1NT", "2D", "2D"],
      meaning: "transfer",
      replacements: [madeGood],
    };
    expect(ruling(transfer)).toMatchObject({ ...free, laws: citing("27B1a") });
    const stayman = {
      auction: ["2NT", "P", "2C"],
      meaning: "no-suit",
      replacements: [{ call: "3C" }],
    };
    expect(rule({ ...usual, ...stayman })).toMatchObject({ fact: "replacements.0.comparable" });
  });

  test("any replacement that is not comparable brings a lead restriction, in any suit not shown", () => {
    const jump = ruling({ replacements: [other("4H")], suitsSpecified: ["H"] });
    expect(jump).toMatchObject({ forbiddableSuits: ["S", "D", "C"], laws: citing("26B") });
  });

  test("a mechanical error can be put right only until partner calls", () => {
    const slip = { unintended: true, replacements: [{ call: "2H" }] };
    expect(ruling({ ...slip, auction: ["1S", "1H", "2S"] }).laws).toEqual(["18D", "25A1", "25A6"]);
    expect(ruling({ ...slip, auction: ["1S", "1H", "2S", "P"] }).laws).toEqual([
      "18D",
      "25A4",
      "27A1",
    ]);
  });

  test("a premature replacement stands only if it is legal", () => {
    const replacements = [other("X"), { call: "P" }];
    expect(ruling({ premature: true, replacements })).toMatchObject({
      partnerMustPass: true,
      laws: citing("27C", "27B3"),
    });
  });

  test("even for a bid with no meaning, the director judges what is comparable", () => {
    const facts = {
      ...usual,
      auction: ["4S", "1C"],
      meaning: "none",
      replacements: [{ call: "X" }],
    };
    expect(rule(facts)).toMatchObject({
      step: "ask",
      role: "judgment",
      fact: "replacements.0.comparable",
    });
  });
});

describe("finding the bid", () => {
  test("the latest insufficient bid is the one ruled on", () => {
    expect(ruling({ auction: ["1S", "1H", "1D"], accepted: true }).offender).toBe("S");
  });

  test("the dealer follows from the board", () => {
    expect(ruling({ dealer: undefined, board: 4, accepted: true }).offender).toBe("N");
  });

  test("calls are read as people type them", () => {
    for (const auction of [["1n", "pass", "1♠"], "1NT - P - 1s"]) {
      expect(ruling({ auction, accepted: true }).offender).toBe("S");
    }
  });

  test.each([
    [[], /No bid in this auction is insufficient/],
    [["1S", "8H"], /auction must be a list of calls/],
    [["1S", "P", "X", "1H"], /Call 3, South's Double, is not allowed/],
    [["1S", "P", "P", "P", "1H"], /Call 5, North's 1♥, comes after the final pass/],
  ])("the auction %j is refused", (auction, message) => {
    expect(rule({ ...usual, auction })).toMatchObject({
      step: "error",
      fact: "auction",
      message: expect.stringMatching(message),
    });
  });
});

describe("replacing it", () => {
  test("every option is read out before the next player chooses, without the bid's meaning", () => {
    const step = rule({ ...usual, accepted: undefined, meaning: "transfer" });
    const script = step.step === "ask" ? step.script.join(" ") : "";
    expect(script).toMatch(/South, you may accept 1♥.*comparable.*West must pass.*double/);
    expect(script).not.toMatch(/transfer/);
  });

  test("a redouble with nothing to redouble is canceled, and partner is barred", () => {
    const replacements = [{ call: "XX" }, madeGood];
    expect(ruling({ replacements })).toMatchObject({ partnerMustPass: true, laws: citing("27B3") });
  });

  test("partner stays barred when a later insufficient bid is accepted", () => {
    const replacements = [other("X"), { call: "1D", accepted: true }];
    expect(ruling({ replacements })).toMatchObject({ partnerMustPass: true, laws: citing("27B4") });
  });

  test("an intended bid that is insufficient too is ruled on under Law 27", () => {
    const replacements = [{ call: "1D", accepted: false }, other("P")];
    expect(ruling({ unintended: true, replacements })).toMatchObject({
      partnerMustPass: true,
      laws: citing("25A1", "27B2"),
    });
  });

  test("a slip cannot be replaced by the same bid", () => {
    expect(rule({ ...usual, unintended: true, replacements: [{ call: "1H" }] }).step).toBe("error");
  });

  test("a bid that is also out of turn goes to Law 31, where partner passes only once", () => {
    const facts = {
      bidder: "W",
      replacement: { call: "2D", comparable: false },
    };
    expect(ruling(facts)).toMatchObject({
      handedTo: "call-out-of-turn",
      offender: "W",
      partnerMustPass: false,
      partnerPassesOnce: true,
      laws: citing("27A2", "31B2"),
    });
  });
});

describe("coming back", () => {
  const barred = { ...usual, replacements: [other("2D")] };

  test("a barred partner brings the director back after the auction, and again after the play", () => {
    const later = { offenderDefends: undefined, damaged: undefined };
    expect(rule({ ...barred, ...later })).toMatchObject({ step: "wait", until: "auction" });
    const step = rule({ ...barred, suitsSpecified: ["D"], damaged: undefined });
    expect(step).toMatchObject({ step: "wait", until: "play", fact: "damaged" });
    expect(step.trail.at(-1)).toMatchObject({
      text: expect.stringMatching(/spades, hearts or clubs.*as long as West keeps the lead/),
    });
  });

  test("a bid made good waits only for the play", () => {
    const facts = {
      ...usual,
      replacements: [madeGood],
      offenderDefends: undefined,
      damaged: undefined,
    };
    expect(rule(facts)).toMatchObject({ step: "wait", until: "play" });
  });

  test("nothing can be forbidden once the offender has shown all four suits", () => {
    expect(ruling({ ...barred, suitsSpecified: ["S", "H", "D", "C"] }).forbiddableSuits).toEqual(
      [],
    );
  });

  test("damage is Law 27D after a free replacement, and Law 72C after a bar", () => {
    const [good, bar] = [
      ruling({ replacements: [madeGood], damaged: true }),
      ruling({ ...barred, damaged: true }),
    ];
    expect([good.laws.includes("27D"), good.laws.includes("72C")]).toEqual([true, false]);
    expect([bar.laws.includes("27D"), bar.laws.includes("72C")]).toEqual([false, true]);
  });

  test("an adjusted score is applied to the board", () => {
    const adjustment = { form: "assigned", score: { contract: "4S", declarer: "N", tricks: 10 } };
    expect(ruling({ ...barred, board: 2, damaged: true, adjustment }).adjustments).toMatchObject([
      { kind: "assigned", ns: { scores: [{ nsScore: 620 }] } },
    ]);
  });
});

test("the facts in the file format are always enough for a ruling", () => {
  const flag = fc.boolean();
  const replacement = fc.record({
    call: fc.constantFrom(...CALLS.slice(0, 18).filter((call) => call !== "1H")),
    makesGood: flag,
    comparable: flag,
    accepted: flag,
  });
  const calls = fc.record({
    auction: fc
      .tuple(fc.constantFrom(...BIDS.slice(2)), fc.nat(3))
      .map(([bid, passes]) => [bid, "1H", ...Array(passes).fill("P")]),
    replacements: fc
      .array(replacement, { maxLength: 3 })
      .map((tries) => [...tries, other("P"), other("P")]),
    unintended: flag,
    premature: flag,
    accepted: flag,
    offenderDefends: flag,
    damaged: flag,
  });
  fc.assert(
    fc.property(calls, (facts) => {
      const { offender, partnerMustPass, forbiddableSuits } = ruling(facts);
      expect(offender).toBe("E");
      if (!facts.offenderDefends) expect(forbiddableSuits).toEqual([]);
      else if (partnerMustPass) expect(forbiddableSuits).toHaveLength(4);
    }),
    { seed: 27, numRuns: 1000 },
  );
});
