import { expect, test } from "vitest";
import { rebase, versionOf } from "@/lib/club/edits";

const opened = { name: "Al Ace", paidUntil: null };
const base = versionOf(opened);

test("a value that the editor left alone keeps what it has become since", () => {
  const current = { name: "Al Ace", paidUntil: "2027-12-31" };
  expect(rebase({ base }, { ...opened, name: "Alan Ace" }, current)).toEqual({
    name: "Alan Ace",
    paidUntil: "2027-12-31",
  });
});

test("a value that both changed is refused by name, unless they agree", () => {
  const current = { ...opened, name: "Albert Ace" };
  expect(() => rebase({ base }, { ...opened, name: "Alan Ace" }, current)).toThrow(
    expect.objectContaining({ code: "conflict", field: "name" }),
  );
  expect(rebase({ base }, current, current)).toEqual(current);
});

test("input that names no base replaces everything", () => {
  expect(rebase({}, opened, { name: "Bo King", paidUntil: "2027-12-31" })).toEqual(opened);
});
