import { expect, test } from "vitest";
import { choicesFor } from "@/app/direct/[id]/check-in/choices";
import { moneyIn } from "@/lib/money/cents";

/** What Enter does: the label it picks, or null if it picks nothing. */
function entered(typed, names, { seated = [], chosen = [] } = {}) {
  const people = names.map((name, at) => ({ id: `${at}`, name, acblNumber: "", partnerIds: [] }));
  const seatOf = new Map(seated.map((id) => [id, "Pair 1"]));
  const { choices, usual } = choicesFor(typed, { people, seatOf, parties: [] }, chosen);
  return usual === null || choices[usual].taken ? null : choices[usual].label;
}

test("a name typed in full wins over a regular's longer or similar one", () => {
  const names = ["Dan Davis", "Dana Davieson", "Dan Davies"];
  expect(entered("Dan Davies", names)).toBe("Dan Davies");
  expect(entered("davies, dan", names)).toBe("Dan Davies");
});

test("Enter takes no one else when that person is already in, or already picked", () => {
  const names = ["Dan Davis", "Dana Davieson", "Dan Davies"];
  expect(entered("Dan Davies", names, { seated: ["2"] })).toBeNull();
  expect(entered("Dan Davies", names, { chosen: ["2"] })).toBeNull();
});

test("Enter never takes a slip, a nickname or one of two namesakes", () => {
  expect(entered("Dan Davies", ["Dan Davis"])).toBeNull();
  expect(entered("Bob Ace", ["Robert Ace"])).toBeNull();
  expect(entered("al ac", ["Al Ace", "Al Ace"])).toBeNull();
});

test("a few letters take the first who is not in yet, and a new name is a visitor", () => {
  expect(entered("da da", ["Dan Davis", "Dan Davies"], { seated: ["0"] })).toBe("Dan Davies");
  expect(entered("Al Ace", ["Al Ace", "Al Ace"], { seated: ["0"] })).toBe("Al Ace");
  expect(entered("Zed Quux", ["Dan Davis"])).toBe("Add “Zed Quux” as a visitor");
});

test("namesakes with no games or number never look alike", () => {
  const people = [
    { id: "b" },
    { id: "a", name: "AL ACE" },
    { id: "c", masterpoints: 312 },
    { id: "d", balance: -950 },
    { id: "e" },
  ].map((own) => ({ name: "Al Ace", acblNumber: "", partnerIds: [], ...own }));
  const known = { people, seatOf: new Map(), parties: [["e"]], money: moneyIn("USD") };
  const { choices } = choicesFor("ace", known, []);
  expect(choices.slice(0, 5).map(({ detail }) => detail)).toEqual([
    "No recent games · 1 of 2",
    "No recent games · 2 of 2",
    "No recent games · 312 masterpoints",
    "No recent games · Owes $9.50",
    "Booked · No recent games",
  ]);
});

test("namesakes are told apart by their usual partners", () => {
  const people = [
    { id: "a", name: "Al Ace", acblNumber: "", partnerIds: ["c"] },
    { id: "b", name: "Al Ace", acblNumber: "", partnerIds: [] },
    { id: "c", name: "Bo King", acblNumber: "", partnerIds: ["a"] },
  ];
  const { choices } = choicesFor("ace", { people, seatOf: new Map(), parties: [] }, []);
  expect(choices.map(({ detail }) => detail)).toEqual([
    "Plays with Bo King",
    "No recent games",
    "",
  ]);
});
