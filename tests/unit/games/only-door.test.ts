/** Reads the source, to find any write to a game's rows that could run outside the gate. */
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

const TABLES =
  "game planRevision entry call ruling marginReport repair fieldFile playingDirector roundClock publication placing"
    .split(" ")
    .join("|");
const PRISMA_WRITE = new RegExp(`\\.(${TABLES})\\s*\\.(?:create|update|upsert|delete)\\w*`);
const SQL_WRITE = new RegExp(`(?:INSERT INTO|UPDATE|DELETE FROM)\\s+"(${TABLES})"`, "i");

/** The gate's own writers. Nothing else writes these tables, even inside the gate. */
const OWNERS = {
  game: ["game-rows"],
  publication: ["publication", "game-rows"],
  placing: ["placings", "game-rows"],
};

const callsTo = (node, names) => ts.isCallExpression(node) && names.test(node.expression.getText());

/** In work that is handed to the gate, or in a function that throws outside it. */
function isGated(node) {
  const checks = (part) =>
    callsTo(part, /^(requireGate|touchGames?)$/) || part.forEachChild(checks);
  return ts.findAncestor(
    node,
    (outer) =>
      callsTo(outer, /^changeGame(As|s)?$/) || (ts.isFunctionDeclaration(outer) && checks(outer)),
  );
}

function writesRoundTheGate(path, text) {
  if (!PRISMA_WRITE.test(text) && !SQL_WRITE.test(text)) return [];
  const found = [];
  const visit = (node) => {
    const write =
      (ts.isCallExpression(node) && PRISMA_WRITE.exec(node.expression.getText())) ||
      (ts.isTemplateLiteral(node) && SQL_WRITE.exec(node.getText()));
    if (write) {
      const owners = OWNERS[write[1].toLowerCase()]?.map((name) => `lib/club/games/${name}.ts`);
      if (!(owners ? owners.includes(path) : isGated(node))) found.push(`${path}: ${write[0]}`);
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  return found;
}

test("nothing writes a game's rows round the gate", () => {
  const paths = ["app", "lib"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${String(path)}`))
    .filter((path) => /\.tsx?$/.test(path) && !path.includes("generated"));
  expect(paths).toContain("lib/club/games/entries.ts");
  expect(paths.flatMap((path) => writesRoundTheGate(path, readFileSync(path, "utf8")))).toEqual([]);
});

test.each([
  ["function add(tx) { tx.entry.create({}); }", 1],
  ['function add(tx) { tx.$executeRaw`DELETE FROM "Ruling"`; }', 1],
  ["changeGame(ctx, id, (tx) => tx.game.update({}));", 1],
  ["changeGame(ctx, id, (tx) => tx.entry.create({}));", 0],
  ["function add(tx) { requireGate(); tx.entry.create({}); }", 0],
])("in %s, %i is found", (source, count) => {
  expect(writesRoundTheGate("lib/club/any.ts", source)).toHaveLength(count);
});
