import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { afterEach, describe, expect, test, vi } from "vitest";
import { PACK } from "@/lib/bridge/card";
import { dealBoards, dealCards, uniformBelow } from "@/lib/bridge/dealer";
import { register } from "@/lib/cli/deals";
import { removeFolder, scratchFolder } from "@/tests/support/server";

function seededBytes() {
  let [block, at] = [Buffer.from("seed"), 4];
  return () => {
    if (at === block.length) [block, at] = [createHash("sha512").update(block).digest(), 0];
    return block.subarray(at, ++at);
  };
}

test("every card left in the pack is drawn by the same number of byte values", () => {
  for (let limit = 1; limit <= 52; limit++) {
    const counts = Array(limit).fill(0);
    for (let byte = 0; byte < 256; byte++) {
      const supply = [byte, 0];
      const drawn = uniformBelow(limit, () => Uint8Array.of(supply.shift()));
      if (supply.length === 1) counts[drawn]++;
    }
    expect(counts).toEqual(Array(limit).fill(Math.floor(256 / limit)));
  }
});

test("a board has the whole pack in four hands of 13, marked as Law 2 says", () => {
  const [{ deal, dealer, vulnerable }] = dealBoards([7], seededBytes());
  expect(Object.values(deal).map((hand) => hand.length)).toEqual([13, 13, 13, 13]);
  expect(Object.values(deal).flat().sort()).toEqual([...PACK].sort());
  expect([dealer, vulnerable]).toEqual(["S", "All"]);
});

test("hand patterns come as often as the odds say", () => {
  const random = seededBytes();
  const patterns = Array.from({ length: 5000 }, () => {
    const hand = dealCards(random).W;
    return [..."SHDC"]
      .map((suit) => hand.filter((card) => card[0] === suit).length)
      .sort()
      .join("");
  });
  for (const [pattern, odds] of [
    ["2344", 0.2155],
    ["2335", 0.1552],
    ["3334", 0.1054],
  ]) {
    const share = patterns.filter((each) => each === pattern).length / patterns.length;
    expect(Math.abs(share - odds)).toBeLessThan(
      3 * Math.sqrt((odds * (1 - odds)) / patterns.length),
    );
  }
});

describe("topboard deals", () => {
  afterEach(() => vi.restoreAllMocks());

  async function deals(...args) {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    const program = new Command();
    register(program);
    await program.parseAsync(["deals", ...args], { from: "user" });
    return log.mock.lastCall[0];
  }

  test("deals a set without showing it, reads it back, and never overwrites it", async ({
    onTestFinished,
  }) => {
    const folder = scratchFolder();
    onTestFinished(() => removeFolder(folder));
    const file = join(folder, "new.pbn");
    expect(await deals(file, "--new", "4")).toBe(`Dealt 4 boards into ${file}.`);
    await expect(deals(file, "--new", "2")).rejects.toThrow("already exists");

    const { boards } = JSON.parse(await deals(file, "--json"));
    expect(new Set(boards.map(({ deal }) => deal)).size).toBe(4);
    expect(boards[1]).toMatchObject({ board: 2, dealer: "E", vulnerable: "NS", doubleDummy: null });
    expect(readFileSync(file, "utf8")).toContain(`[Deal "${boards[1].deal}"]`);
    expect(await deals(file)).toContain("Board 4. West deals. Both sides vulnerable.");
  });

  test("a refusal names the file", async () => {
    await expect(deals("package.json")).rejects.toThrow(/^package\.json/);
  });
});
