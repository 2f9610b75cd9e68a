import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import cases from "@/tests/cases/revokes.json";

const folder = mkdtempSync(join(tmpdir(), "topboard-rule-"));
afterAll(() => rmSync(folder, { recursive: true }));

function topboardRule(text: string, ...flags: string[]) {
  const file = join(folder, "facts.json");
  writeFileSync(file, text);
  const command = ["--import", "tsx", "lib/cli/main.ts", "rule", file, ...flags];
  return spawnSync(process.execPath, command, { encoding: "utf8" });
}

const ordinary = cases[3]!.facts;

test("one call, saved with a byte-order mark, is answered in plain words", () => {
  const { status, stdout } = topboardRule(`\ufeff${JSON.stringify(ordinary)}`);
  expect(status).toBe(0);
  expect(stdout).toContain("4♠ by South, 9 tricks + 2 transferred: +450");
});

test("an impossible call exits 1 and names itself, and the others are still answered", () => {
  const { status, stdout, stderr } = topboardRule(
    JSON.stringify([ordinary, 7, ordinary]),
    "--json",
  );
  expect(JSON.parse(stdout)).toMatchObject([{ nsScore: 450 }, { step: "error" }, { nsScore: 450 }]);
  expect(stderr).toMatch(/facts\.json, call 2: The facts of a call must be an object/);
  expect(status).toBe(1);
});

test("a file of worked examples is ruled on by each one's facts", () => {
  const { stdout } = topboardRule(JSON.stringify([cases[3]]), "--json");
  expect(JSON.parse(stdout)).toMatchObject([{ nsScore: 450 }]);
});

test.each([
  '{\n"kind": "revoke"\n"board": 1}',
  '{\n"board": 1,\n"kind": revoke,\n"declarer": "S", "contract": "4S"}',
])("broken JSON is refused with its line (%#)", (text) => {
  const { status, stdout, stderr } = topboardRule(text, "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/facts\.json, line 3: this is not valid JSON/);
});
