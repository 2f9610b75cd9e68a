/** A release's backup, and beside it what that release showed of the club in it. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type pg from "pg";
import type { Context } from "@/lib/club/context";
import { allBalances } from "@/lib/club/money/ledger";
import { gameResults } from "@/lib/club/results/results";
import { overallResult } from "@/lib/club/scoring/overall";
import { clubTables, quoted } from "@/lib/db/backups/tables";
import type { Db } from "@/lib/db/client";
import { resultsJson } from "@/lib/games/results-json";
import { headCounts, publishedRankings } from "./club-contents";

export const FIXTURES = "tests/fixtures/backups";

export function fixtureNames() {
  return readdirSync(FIXTURES).flatMap((file) => /^(.*)\.backup$/.exec(file)?.[1] ?? []);
}

/** Every figure of every published game as a visitor gets it, and each member's balance. */
export async function publishedFigures(db: Db) {
  const visitor: Context = { db, actor: { kind: "visitor" }, now: new Date() };
  const games: Record<string, object> = {};
  for (const { id } of await db.game.findMany({ where: { status: "published" } })) {
    const { record, scored, publications } = await gameResults(visitor, id);
    const overall = await overallResult(visitor, id);
    const orderBy = [{ contestantId: "asc" as const }, { memberId: "asc" as const }];
    games[id] = {
      scored,
      publications,
      api: resultsJson("", record, scored),
      overall: overall?.rows.map(({ standing }) => standing) ?? null,
      placings: await db.placing.findMany({ where: { gameId: id }, orderBy }),
    };
  }
  return JSON.parse(JSON.stringify({ games, balances: Object.fromEntries(await allBalances(db)) }));
}

export async function emptyTablesIn(pool: pg.Pool) {
  const empty = [];
  for (const { name } of await clubTables(pool)) {
    if ((await pool.query(`SELECT 1 FROM ${quoted(name)} LIMIT 1`)).rows.length === 0)
      empty.push(name);
  }
  return empty;
}

export async function writeFigures(db: Db, path: string) {
  const contents = { counts: await headCounts(db), rankings: await publishedRankings(db) };
  writeFileSync(`${path}.json`, `${JSON.stringify(contents)}\n`);
  writeFileSync(`${path}.figures.json.gz`, gzipSync(JSON.stringify(await publishedFigures(db))));
}

export function readFigures(name: string) {
  return {
    contents: JSON.parse(readFileSync(`${FIXTURES}/${name}.json`, "utf8")),
    figures: JSON.parse(String(gunzipSync(readFileSync(`${FIXTURES}/${name}.figures.json.gz`)))),
  };
}
