import { expect, test } from "vitest";
import { resultScore } from "@/lib/bridge/result";
import { readTypedResult, writeTypedResult } from "@/lib/games/typed-result";

test.each([
  ["4SN+1", "None", 450],
  ["4♠ n +1", "NS", 650],
  ["3nxw-2", "None", 300],
  ["3NTWX−2", "EW", 500],
  ["1ntxxs=", "None", 560],
  ["4h e 10", "All", -620],
  ["pass", "All", 0],
  ["Passed out", "None", 0],
  ["420", "None", 420],
  ["42", "None", 420],
  ["50-", "None", -50],
  ["-10", "NS", -100],
])("%s with %s vulnerable scores %i", (typed, vulnerable, score) => {
  const result = readTypedResult(typed, vulnerable);
  expect(resultScore(result, vulnerable)).toBe(score);
  expect(readTypedResult(writeTypedResult(result), vulnerable)).toEqual(result);
});

test.each([
  ["420", "NS", /no contract gives North-South \+420/],
  ["620", "None", /no contract gives/],
  ["-50", "All", /no contract gives/],
  ["4S+1", "None", /declarer's seat/],
  ["4SN", "None", /outcome/],
  ["7NN+1", "None", /14 tricks/],
  ["4SN5", "None", /\+1 for "making 5", or -5/],
  ["A+", "None", /is a ruling/],
  ["8SN=", "None", /Type a result such as/],
])("%s with %s vulnerable is refused, with the cause", (typed, vulnerable, message) => {
  expect(() => readTypedResult(typed, vulnerable)).toThrow(message);
});

test("not played and a late play are not scores", () => {
  expect(readTypedResult("np", "None")).toEqual({ kind: "not-played" });
  expect(readTypedResult("late", "None")).toEqual({ kind: "late-play" });
});
