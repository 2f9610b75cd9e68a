import { expect, test } from "vitest";
import { z } from "zod";
import { UnreadableError, versioned } from "@/lib/stored/format";
import { rewriteAt } from "@/lib/stored/rewrite";

const first = versioned("note", z.looseObject({ text: z.string() }).parse);
const second = first.next(z.object({ lines: z.array(z.string()) }).parse, ({ text }) => ({
  lines: text.split("\n"),
}));
const third = second.next(z.array(z.string()).parse, ({ lines }) => lines);

test("version 1 is stored bare, and a later one with its number", () => {
  expect(first.write({ text: "a" })).toEqual({ text: "a" });
  expect(third.write(["a"])).toEqual({ $version: 3, value: ["a"] });
});

test("a value of any version is upgraded through each later one", () => {
  for (const stored of [
    { text: "a\nb" },
    { $version: 2, value: { lines: ["a", "b"] } },
    { $version: 3, value: ["a", "b"] },
  ]) {
    expect(third.read(stored)).toEqual(["a", "b"]);
  }
});

test("a value that looks like a version mark comes back as it was", () => {
  const anything = versioned("facts", (value) => value);
  const awkward = { $version: 7, value: "x" };
  expect(anything.read(anything.write(awkward))).toEqual(awkward);
});

test("a newer version, or a damaged value, is refused by name", () => {
  expect(() => second.read(third.write([]))).toThrow(
    "The stored note is version 3, and this Topboard reads up to version 2.",
  );
  expect(() => third.read({ text: 1 })).toThrow("Cannot read the stored note (version 1)");
  expect(() => third.read(null)).toThrow(UnreadableError);
  expect(() => third.write([1])).toThrow("Cannot store the note (version 3)");
});

test("a rewrite reaches the text at its path, and nothing beside it", () => {
  const value = { kind: "a", rows: [{ name: "a", id: "a" }, { name: 1 }, {}, null] };
  expect(rewriteAt(value, "rows[].name", (text) => text.toUpperCase())).toEqual({
    kind: "a",
    rows: [{ name: "A", id: "a" }, { name: 1 }, {}, null],
  });
});
