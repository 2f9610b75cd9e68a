import { expect, test } from "vitest";
import { reweighed } from "@/lib/device/weights";

const rows = (weights) => weights.map((weight) => ({ weight }));

test.each([
  [["100"], ["100", ""], ["50", "50"]],
  [
    ["50", "50"],
    ["50", "50", ""],
    ["1/3", "1/3", "1/3"],
  ],
  [
    ["50", "30%"],
    ["50", "30%", ""],
    ["50", "30%", "20"],
  ],
  [
    ["70", "30"],
    ["70", "30", ""],
    ["70", "30", ""],
  ],
  [
    ["1/4", "1/2"],
    ["1/4", "1/2", ""],
    ["1/4", "1/2", ""],
  ],
  [
    ["50", "30", "20"],
    ["50", "30"],
    ["50", "30"],
  ],
  [["70", "30"], ["70"], ["100"]],
])("weights %j, changed to %j, become %j", (before, after, expected) => {
  expect(reweighed(rows(before), rows(after))).toEqual(rows(expected));
});
