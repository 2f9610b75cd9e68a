import { expect, test } from "vitest";
import { listUsers } from "@/lib/club/people/users";
import { makeClub } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";

const database = useDatabase();

const IN_ORDER = ["Al", "de Vries", "Dean", "Émile", "Eve", "Øyvind", "Pat", "van Dam", "Zoe"];

test("names sort as in a dictionary, not by their bytes", async () => {
  const { db } = database;
  const { manager } = await makeClub(db);
  await db.user.deleteMany({ where: { role: "player" } });
  const names = IN_ORDER.toSorted();
  await db.member.createMany({ data: names.map((name) => ({ name })) });
  await db.user.createMany({
    data: names.map((name, index) => ({ name, email: `${index}@example.com`, role: "player" })),
  });
  const members = await db.member.findMany({ orderBy: { name: "asc" } });
  const players = (await listUsers(manager)).filter(({ role }) => role === "player");
  expect(members.map(({ name }) => name)).toEqual(IN_ORDER);
  expect(players.map(({ name }) => name)).toEqual(IN_ORDER);
});

test("every column of names has that order, but for the servers' own keys", async () => {
  const { rows } = await database.pool.query(`
    SELECT table_name::text FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_name IN ('name', 'title', 'club')
      AND collation_name IS DISTINCT FROM 'und-x-icu' ORDER BY 1`);
  expect(rows.map((row) => row.table_name)).toEqual(["JobRun", "ServerSecret"]);
});
