import { PGlite } from "@electric-sql/pglite";
import { expect, test } from "vitest";
import { readMigrations } from "@/lib/db/migrate";

test("upgrading finds the contacts that merges put in notes, and unassigns former directors", async () => {
  const db = new PGlite();
  const [first, ...later] = readMigrations();
  await db.exec(first.sql);
  await db.exec(`
    INSERT INTO "Member" (id, name, note, "mergedIntoId") VALUES
      ('kept', 'Al Ace', E'Drives\\r\\nOther email: al@example.com\\r\\nOther phone: 555-0101', NULL),
      ('merged', 'Alan Ace', '', 'kept');
    INSERT INTO "User" (id, email, name, role) VALUES
      ('gone', 'a@example.com', 'A', NULL), ('here', 'b@example.com', 'B', 'director');
    INSERT INTO "Venue" (id, name) VALUES ('v', 'Hall');
    INSERT INTO "GameFormat" (id, name, fee) VALUES ('f', 'Pairs', 0);
    INSERT INTO "GameKind" (id, name) VALUES ('k', 'Regular');
    INSERT INTO "Game" (id, date, time, title, "formatId", "kindId", "venueId", status, "directorId")
    SELECT id, '2026-11-02', '18:20', 'Pairs', 'f', 'k', 'v', status::"GameStatus", director
    FROM (VALUES ('1', 'scheduled', 'gone'), ('2', 'scheduled', 'here'), ('3', 'finished', 'gone'))
      AS games (id, status, director)`);
  for (const { sql } of later) await db.exec(sql);

  const column = async (table, name) =>
    (await db.query(`SELECT * FROM "${table}" ORDER BY id`)).rows.map((row) => row[name]);
  expect(await column("Member", "otherContacts")).toEqual([["al@example.com", "555-0101"], []]);
  expect(await column("Game", "directorId")).toEqual([null, "here", "gone"]);
  await db.close();
});
