import { expect, test } from "vitest";
import { parseAcblNumber, showAcblNumber } from "@/lib/bridge/acbl-number";
import { findDuplicates } from "@/lib/names/duplicates";
import { surnameFirstKey } from "@/lib/names/name";
import { searchNames } from "@/lib/names/search";

const PEOPLE = [
  { name: "Zoë O'Neil-Díaz" },
  { name: "Robert Finesse", acblNumber: "J000004" },
  { name: "Ada Squeeze" },
];

test.each([
  ["zoe", 0],
  ["oneil", 0],
  ["diaz z", 0],
  ["fin ro", 1],
  ["bob", 1],
  ["rf", 1],
  ["1000004", 1],
  ["j000", 1],
  ["sqeeze", 2],
])("typing %s finds the right person", (typed, index) => {
  expect(searchNames(PEOPLE, typed)).toEqual([PEOPLE[index]]);
});

test("a suffix is not a surname", () => {
  expect(surnameFirstKey("Al King, Jr.")).toBe("king al jr");
});

test.each([
  ["Bob Finesse", "Robert Finesse", "Similar names"],
  ["Finesse, Zoë", "ZOE FINESSE", "Same name"],
  ["Ada Squeeze", "Ada Squeez", "Similar names"],
  ["Ada Squeeze", "Ben Squeeze", undefined],
])("%s and %s: %s", (first, second, reason) => {
  expect(findDuplicates([{ name: first }, { name: second }])[0]?.reason).toBe(reason);
});

test("namesakes with different ACBL numbers are not duplicates", () => {
  const people = ["1000004", "2000008"].map((acblNumber) => ({ name: "Al Ace", acblNumber }));
  expect(findDuplicates(people)).toEqual([]);
});

test("a Life Master's letter stands for the first digit", () => {
  expect(parseAcblNumber("j000004")).toEqual({ text: "J000004", key: "1000004", lifeMaster: true });
  expect(showAcblNumber("2000008", true)).toBe("K000008");
  expect(showAcblNumber("2000008", false)).toBe("2000008");
});

test("the check digit catches every single wrong digit", () => {
  for (let at = 0; at < 7; at++) {
    for (const digit of "0123456789".replace("1000004"[at], "")) {
      expect(parseAcblNumber([..."1000004"].with(at, digit).join(""))).toBeNull();
    }
  }
});
