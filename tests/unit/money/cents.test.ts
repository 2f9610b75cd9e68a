import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_CENTS, moneyInput, parseMoney, showMoney } from "@/lib/money/cents";

test.each([
  ["11", 1100],
  ["$11.5", 1150],
  [" $ 11.50 ", 1150],
  ["11,50", 1150],
  ["1,200", 120000],
  ["1.200,50", 120050],
  [".90", 90],
  ["-$5", -500],
  ["(5.00)", -500],
  ["0", 0],
  ["19.99", 1999],
])("%s is %i cents", (text, cents) => expect(parseMoney(text)).toBe(cents));

test.each(["", "$", ".", "ten", "1.234", "1.200", "10 50", "1e3", "1,23,4", "--5", "99999999"])(
  "%j is not an amount",
  (text) => expect(parseMoney(text)).toBeNull(),
);

test("whole dollars are shown without decimals, except in columns", () => {
  expect([showMoney(1100), showMoney(1105), showMoney(-120000)]).toEqual([
    "$11",
    "$11.05",
    "−$1,200",
  ]);
  expect(showMoney(1100, { exact: true })).toBe("$11.00");
});

test("every amount reads back as it was shown", () => {
  fc.assert(
    fc.property(fc.integer({ min: -MAX_CENTS, max: MAX_CENTS }), (cents) => {
      expect(parseMoney(showMoney(cents))).toBe(cents);
      expect(parseMoney(moneyInput(cents))).toBe(cents);
    }),
    { seed: 1 },
  );
});
