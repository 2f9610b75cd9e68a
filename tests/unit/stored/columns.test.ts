import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { OWN, QUOTING, TYPED, TYPED_FACTS, UNTOUCHED } from "@/lib/club/members/personal-data";
import { readResults } from "@/lib/formats/read-results";
import { finishInWords } from "@/lib/games/finish";
import { scoreGame } from "@/lib/games/score-game";
import { PROCEDURES, rule } from "@/lib/laws/catalog";
import { withFact } from "@/lib/laws/engine/facts";
import { movementOptions } from "@/lib/movement/options";
import { seededRandom } from "@/lib/movement/random";
import { JSON_COLUMNS, STORED } from "@/lib/stored/columns";
import { hasSharedData, sharedData } from "../../support/shared-data";
import { sampleAnswers } from "../../support/walk-procedure";

function schemaColumns() {
  const schema = readdirSync("prisma/schema")
    .map((file) => readFileSync(`prisma/schema/${file}`, "utf8"))
    .join("\n");
  const models = [...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)];
  return models.flatMap(([, table, body]) =>
    [...body.matchAll(/^ +(\w+) +(\w+)/gm)]
      .filter(([, , type]) => !models.some(([, name]) => name === type))
      .map(([, column, type]) => ({ name: `${table}.${column}`, type })),
  );
}

function expectToSurvive(format, value) {
  const stored = JSON.parse(JSON.stringify(format.write(value)));
  expect(JSON.stringify(format.read(stored))).toBe(JSON.stringify(value));
}

test("every JSON column has a format", () => {
  const json = schemaColumns().filter(({ type }) => type === "Json");
  expect(Object.keys(JSON_COLUMNS).sort()).toEqual(json.map(({ name }) => name).sort());
});

test("every column is classified once for erasure, in lib/club/members/personal-data.ts", () => {
  const classified = [
    ...[...TYPED, ...QUOTING].map(({ table, column }) => `${table}.${column}`),
    ...[...Object.entries(OWN), ...Object.entries(UNTOUCHED)].flatMap(([table, columns]) =>
      columns.split(/\s+/).map((column) => `${table}.${column}`),
    ),
  ];
  expect(classified.sort()).toEqual(
    schemaColumns()
      .map(({ name }) => name)
      .sort(),
  );
});

test("a field that no schema names is kept, and a wrong one is named", () => {
  const result = { kind: "passed", extra: 1 };
  expect(STORED.result.read(result)).toEqual(result);
  expect(() => STORED.effects.read([{ seatingId: "s", adjustments: [{ kind: "?" }] }])).toThrow(
    /effects of a ruling \(version 1\): 0\.adjustments\.0\.kind/,
  );
  expect(() => STORED.result.write({ kind: "score", nsScore: NaN })).toThrow("nsScore");
});

test.each([
  "tied 2nd of 7 North-South with 55.00%, and 0.42 masterpoints (estimated)",
  "11th of 12 East-West with 41.67%",
  "1st of 5 with a score of 31.00, and 1.25 masterpoints",
  "unplaced with a score of -12.50",
])("a finish that 0.1.0 mailed is the same finish: %s", (words) => {
  expect(finishInWords(STORED.finishes.read({ ann: words }).ann)).toBe(words);
});

test("every movement can be stored", () => {
  const movements = [7, 8, 13, 14].flatMap((pairs) => movementOptions({ pairs, boards: 24 }));
  expect(movements.length).toBeGreaterThan(10);
  for (const movement of movements) expectToSurvive(STORED.movement, movement);
});

test("each step of every Law can be stored, and each answer typed is declared for erasure", () => {
  const random = seededRandom(1);
  const typed = {};
  for (const { kind } of PROCEDURES) {
    for (let walk = 0; walk < 40; walk++) {
      for (let facts = { kind }; ;) {
        const step = rule(facts, { interactive: true });
        expectToSurvive(STORED.outcome, step);
        if (step.step === "done" || step.step === "error") break;
        const citesLaws = step.fact === "laws";
        const path = { text: step.fact, poll: `${step.fact}[].action` }[step.input.kind];
        if (path && !citesLaws) typed[kind] = [...new Set([...(typed[kind] ?? []), path])].sort();
        const answers = citesLaws ? ["45C4"] : sampleAnswers(step);
        facts = withFact(facts, step.fact, answers[Math.floor(random() * answers.length)]);
      }
    }
  }
  expect(typed).toEqual(TYPED_FACTS);
});

describe.skipIf(!hasSharedData)("real files", () => {
  test("every game that can be read from one can be stored", async () => {
    let games = 0;
    for (const entry of readdirSync(sharedData(), { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const bytes = readFileSync(`${entry.parentPath}/${entry.name}`);
      for (const { record, deals } of await readResults(bytes, entry.name).catch(() => [])) {
        expectToSurvive(STORED.record, record);
        expectToSurvive(STORED.scored, scoreGame(record));
        expectToSurvive(STORED.deals, deals);
        games++;
      }
    }
    expect(games).toBeGreaterThan(40);
  });
});
