import { describe, expect, it } from "vitest";
import {
  CALLS,
  contractOf,
  faultOf,
  faultyCalls,
  isFinished,
  legalCalls,
  lowestSufficientBid,
  nextCaller,
  parseCall,
  showCall,
} from "@/lib/bridge/auction";
import { writeContract } from "@/lib/bridge/contract";

const auction = (text, dealer = "N" as const) => ({ dealer, calls: text ? text.split(" ") : [] });

describe("calls", () => {
  it.each([
    ["1s", "1S"],
    ["3n", "3NT"],
    ["2 ♥️", "2H"],
    ["pass", "P"],
    ["No bid", "P"],
    ["Dbl", "X"],
    ["**", "XX"],
  ])("reads %s as %s", (typed, call) => expect(parseCall(typed)).toBe(call));

  it.each(["", "8S", "0C", "4SX", "XXX", "S"])("refuses '%s'", (typed) => {
    expect(parseCall(typed)).toBeNull();
  });

  it("reads back all 38 calls as they are shown", () => {
    expect(CALLS).toHaveLength(38);
    expect(CALLS.map((call) => parseCall(showCall(call)))).toEqual(CALLS);
  });
});

describe("Laws 18 and 19", () => {
  it.each([
    ["1H", "1S", null],
    ["1S", "1NT", null],
    ["1NT", "2C", null],
    ["1S", "1H", "insufficient"],
    ["1S", "1S", "insufficient"],
    ["2C P P", "1NT", "insufficient"],
    ["1S", "X", null],
    ["1S P P", "X", null],
    ["", "X", "inadmissible"],
    ["1S P", "X", "inadmissible"],
    ["1S X P", "X", "inadmissible"],
    ["1S X", "X", "inadmissible"],
    ["1S X", "XX", null],
    ["1S X P P", "XX", null],
    ["1S", "XX", "inadmissible"],
    ["1S X P", "XX", "inadmissible"],
    ["1S X XX", "XX", "inadmissible"],
    ["1S P P P", "2S", "after-final-pass"],
  ])("after '%s', %s has the fault %s", (before, call, fault) => {
    expect(faultOf(auction(before), call as never)).toBe(fault);
  });

  it("continues from an accepted insufficient bid, not from the highest bid", () => {
    expect(faultyCalls(auction("1S 1C P 1D"))).toEqual([
      { index: 1, call: "1C", seat: "E", fault: "insufficient" },
    ]);
  });

  it("finds the cheapest way to bid a strain", () => {
    expect(lowestSufficientBid("H", "1S")).toBe("2H");
    expect(lowestSufficientBid("NT", "1S")).toBe("1NT");
    expect(lowestSufficientBid("C", "7D")).toBeNull();
  });

  it("leaves only a pass or a double over 7NT", () => {
    expect(legalCalls(auction("7NT"))).toEqual(["P", "X"]);
  });
});

describe("Law 22", () => {
  it("gives the fourth player a turn after three opening passes", () => {
    expect(isFinished(auction("P P P"))).toBe(false);
    expect(nextCaller(auction("P P P"))).toBe("W");
    expect(isFinished(auction("P P P P"))).toBe(true);
    expect(contractOf(auction("P P P P"))).toBeNull();
  });

  it.each([
    ["1H P 4H P P P", "4H", "N"],
    ["1H 1S P 4S X P P P", "4SX", "E"],
    ["1H 2H P 3H P P P", "3H", "E"],
    ["1NT X XX P P P", "1NTXX", "N"],
    ["1C X 1D P P P", "1D", "S"],
  ])("'%s' ends in %s by %s", (calls, contract, declarer) => {
    const final = contractOf(auction(calls))!;
    expect([writeContract(final.contract), final.declarer]).toEqual([contract, declarer]);
  });
});
