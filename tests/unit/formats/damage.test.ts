/** However a file is damaged, the answer is a game that scores or one plain sentence. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealBoards } from "@/lib/bridge/dealer";
import { isUserError } from "@/lib/errors/user-error";
import { readPbnDeals } from "@/lib/formats/pbn/read-deals";
import { writePbnDeals } from "@/lib/formats/pbn/write-deals";
import { readResults } from "@/lib/formats/read-results";
import { readDelimited } from "@/lib/formats/table/delimited";
import { writeXlsx } from "@/lib/formats/table/write-xlsx";
import { WRITERS } from "@/lib/formats/write-results";
import { scoreGame } from "@/lib/games/score-game";
import { casePath, hasSharedData } from "@/tests/support/shared-data";
import { asExported, bytesOf, readText, sharedBytes } from "./files";

const RUNS = Number(process.env.DAMAGE_RUNS ?? 40);
const TOKENS = [
  "",
  "0",
  "-1",
  "99999999999",
  "1e400",
  "NaN",
  "\0",
  '"',
  "<",
  "{",
  "\n",
  "%",
  "1/0",
  "__proto__",
];

// `noBias` spreads the places over the whole file, where small numbers would favor its start.
const place = fc.noBias(fc.nat(2 ** 30));
const damage = fc.record({
  kind: fc.constantFrom("byte", "fill", "drop", "repeat", "value", "value", "value", "cut"),
  at: place,
  length: fc.integer({ min: 1, max: 200 }),
  byte: fc.nat(255),
  token: fc.constantFrom(...TOKENS),
});

/** A binary file keeps its length, or its first check would refuse every time. */
function damaged(bytes, { kind, at: anywhere, length, byte, token }, binary) {
  const file = Buffer.from(bytes);
  let at = anywhere % Math.max(file.length, 1);
  const splice = (end, inserted) =>
    Buffer.concat([file.subarray(0, at), inserted, file.subarray(end)]);
  if (kind === "cut") return file.subarray(0, at);
  if (kind === "fill") return file.fill(byte, at, Math.min(at + length, file.length));
  if (binary || kind === "byte") {
    while (at < file.length - 1 && file[at] === 0) at++;
    file[at] = byte;
    return file;
  }
  if (kind === "drop") return splice(at + length, Buffer.alloc(0));
  if (kind === "repeat") return splice(at, file.subarray(at, at + length));
  const number = /\d+/.exec(file.toString("latin1", at, at + 500));
  at += number?.index ?? 0;
  return splice(at + (number?.[0].length ?? 0), Buffer.from(token));
}

async function readAndScore(bytes) {
  for (const { record } of await readResults(bytes, "game")) {
    for (const { points, percent } of scoreGame(record).standings) {
      expect(Number.isFinite(points + (percent ?? 0))).toBe(true);
    }
  }
}

async function survives(original, read = readAndScore) {
  await read(original);
  const binary = original.includes(0);
  const property = fc.asyncProperty(
    fc.array(damage, { minLength: 1, maxLength: 4 }),
    async (harms) => {
      const bytes = harms.reduce((file, harm) => damaged(file, harm, binary), original);
      try {
        await read(new Uint8Array(bytes));
      } catch (error) {
        if (!isUserError(error)) throw error;
        expect(error.message).toMatch(/^\P{Cc}{10,400}\.$/u);
      }
    },
  );
  await fc.assert(property, { seed: 2026, numRuns: RUNS, endOnFailure: true });
}

const night = readFileSync(casePath("night.csv"), "utf8");

describe("damage to a file of our own making", { timeout: 300_000 }, () => {
  test("traveler CSV", () => survives(bytesOf(night)));

  test("a workbook", async () => {
    const rows = readDelimited(night).map(({ cells }) => cells);
    await survives(new Uint8Array(await writeXlsx([{ name: "Night", rows }])));
  });

  test.each(["usebio", "pbn", "csv"])("an export as %s", async (format) => {
    await survives(bytesOf(WRITERS[format].write(asExported(await readText(night)))));
  });

  test("PBN deals", () => {
    let next = 0;
    const boards = dealBoards([1, 2, 3], () => Uint8Array.of(next++ * 37));
    return survives(bytesOf(writePbnDeals(boards)), readPbnDeals);
  });
});

describe.skipIf(!hasSharedData)("damage to a real file", { timeout: 300_000 }, () => {
  test.each([
    "acblscore/howell-ave-minus.ACM",
    "acblscore/lone-result.ACA",
    "acbl-live/game-1427915.json",
    "bws/twelve-tables.bws",
    "bws/ten-tables/ReceivedData.csv",
    "usebio/compscore-butler.xml",
    "usebio/teamsscorer-multiple-teams.xml",
    "pbn/ruter-butler-utf8.pbn",
  ])("%s", (file) => survives(sharedBytes(file)));

  test("hand records with analysis", () =>
    survives(sharedBytes("pbn/ability-minimax.pbn"), readPbnDeals));
});
