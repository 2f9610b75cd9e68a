/** Backups that released code made. What they must show is what that release showed. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readAudit } from "@/lib/club/audit";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { seedDemo } from "@/lib/club/demo/seed";
import { queueResultMail } from "@/lib/club/email/results";
import { loadState } from "@/lib/club/games/state";
import { bodyOf } from "@/lib/club/games/write-rulings";
import { scoreClubGame } from "@/lib/club/games/score";
import { previewRescoring, rescoreGame } from "@/lib/club/results/rescore";
import { gameResults } from "@/lib/club/results/results";
import { openClaims } from "@/lib/club/room/margin-claims";
import { restoreBackup } from "@/lib/db/backups/restore";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { authorName } from "@/lib/games/author";
import { heldEntries } from "@/lib/games/entries";
import { scoredLinesById } from "@/lib/games/scored";
import { isRoundRobin } from "@/lib/games/swiss/swiss-round";
import { procedureFor, rule } from "@/lib/laws/catalog";
import { withoutSitOutNotes } from "@/lib/movement/movement";
import { JSON_COLUMNS } from "@/lib/stored/columns";
import {
  emptyTablesIn,
  FIXTURES,
  fixtureNames,
  publishedFigures,
  readFigures,
} from "../../support/backup-fixture";
import { NOW } from "../../support/club";
import { EARLY_DEMO, headCounts, publishedRankings } from "../../support/club-contents";
import { onRealPostgres, openPrivatePostgres } from "../../support/database";
import { openInMemory } from "../../support/in-memory";

let database, db, manager;
beforeAll(async () => {
  database = await (onRealPostgres ? openPrivatePostgres() : openInMemory());
  await migrate(database.pool);
  ({ db } = database);
});
afterAll(() => database?.close());

async function restore(name) {
  await restoreBackup(database.pool, `${FIXTURES}/${name}.backup`);
  const user = await db.user.findFirstOrThrow({ where: { role: "manager" } });
  const actor = { kind: "user", userId: user.id, name: user.name, role: "manager", memberIds: [] };
  manager = { db, now: NOW, actor };
}

/** A later scorer may add fields and reword its working. */
function figuresOf({ boards, standings, matches }) {
  return {
    boards,
    matches,
    standings: standings.map(({ contestant, points, percent, place, masterpoints }) => [
      contestant,
      points,
      percent,
      place,
      masterpoints?.amount,
    ]),
  };
}

describe.each(fixtureNames())("the backup %s", (name) => {
  const { contents, figures } = readFigures(name);
  beforeAll(() => restore(name));

  test("opens with every published figure the same", async () => {
    expect({ counts: await headCounts(db), rankings: await publishedRankings(db) }).toEqual(
      contents,
    );
    expect(await publishedFigures(db)).toMatchObject(figures);
  });

  test("holds nothing that cannot be read", async () => {
    for (const [at, format] of Object.entries(JSON_COLUMNS)) {
      const [table, column] = at.split(".");
      const { rows } = await database.pool.query(
        `SELECT "${column}" AS value FROM "${table}" WHERE "${column}" IS NOT NULL`,
      );
      for (const { value } of rows) expect(() => format.read(value)).not.toThrow();
    }
  });

  test("has facts that still lead each Law to the score that it gave", async () => {
    const rulings = await db.ruling.findMany({ where: { status: { in: ["ruled", "changed"] } } });
    const bodies = rulings.map((ruling) => bodyOf({ ruling }));
    const ruled = bodies.filter(({ facts }) => procedureFor(facts.kind));
    expect(ruled.length).toBeGreaterThan(5);
    for (const { facts, outcome } of ruled) {
      const { step, adjustments } = outcome;
      expect({ facts, ...rule(facts, { interactive: true }) }).toMatchObject({
        facts,
        step,
        adjustments,
      });
    }
  });

  test("scores the same again by its own rules, and by today's only once that is agreed", async () => {
    for (const [id, { scored }] of Object.entries(figures.games)) {
      const { game, record } = await loadState(db, id);
      const latest = { where: { gameId: id }, orderBy: { number: "desc" } };
      const { scorer } = await db.publication.findFirstOrThrow(latest);
      const asThen = await scoreClubGame(db, game, record, { firstScorer: scorer < 3 });
      expect(figuresOf(asThen)).toMatchObject(figuresOf(scored));
      const offer = await previewRescoring(manager, id);
      if (offer) await rescoreGame(manager, id, offer);
      const due = offer ? await scoreClubGame(db, game, record) : scored;
      expect(figuresOf((await gameResults(manager, id)).scored)).toMatchObject(figuresOf(due));
    }
  });

  test("takes an amended ruling, and publishes it", async () => {
    const {
      id: callId,
      gameId,
      seatingId,
    } = await db.call.findFirstOrThrow({
      where: { id: { endsWith: "weighted" } },
    });
    const { calls } = await loadState(db, gameId);
    const { ruling } = calls.find(({ id }) => id === callId);
    const before = await gameResults(manager, gameId);
    const facts = {
      ...bodyOf({ ruling }).facts,
      form: "artificial",
      nsAverage: "A",
      ewAverage: "A",
    };
    const event = { id: "amended", callId, baseId: ruling.id, action: "rule", seatingId, facts };
    await saveCallEvent(manager, gameId, event);

    const after = await gameResults(manager, gameId);
    expect(after.publications).toHaveLength(before.publications.length + 1);
    expect(scoredLinesById(after.scored).get(seatingId)).toMatchObject({
      nsPercent: 50,
      ewPercent: 50,
    });
    const { board } = before.record.lines.find(({ id }) => id === seatingId);
    // An average-plus follows the pair's percentage, and so may move.
    const others = ({ scored }) =>
      scored.boards
        .flatMap((each) => (each.board === board ? [] : each.lines))
        .filter(({ nsScore }) => nsScore !== null);
    expect(others(after)).toMatchObject(others(before));
  });
});

describe("what 0.1.0 kept only in words", () => {
  beforeAll(() => restore("0.1.0-full"));

  test("is in a backup that fills every table", async () => {
    const [{ sql }] = readMigrations();
    const empty = await emptyTablesIn(database.pool);
    expect(empty.filter((table) => sql.includes(`CREATE TABLE "${table}"`))).toEqual([]);
  });

  test("says who made each entry and each change", async () => {
    const { entries } = await loadState(db, "live");
    expect(heldEntries(entries).map((entry) => authorName(entry, 2))).toEqual([
      "Table A1",
      "Table B1",
    ]);
    expect(entries.find(({ status }) => status === "agreed").author).toBe("director");
    const imported = await db.entry.findFirst({ where: { game: { importDigest: { not: null } } } });
    expect(authorName(imported, 1)).toBe("Imported file");
    const held = (await readAudit(manager)).filter(({ summary }) => summary.startsWith("Held"));
    expect(held.map(({ who }) => who)).toEqual(["Table B1", "Table A1"]);
  });

  test("tells a round robin from a Swiss, and which team has reported a margin", async () => {
    const { plan } = await loadState(db, "round-robin");
    expect([isRoundRobin(plan), isRoundRobin((await loadState(db, "swiss")).plan)]).toEqual([
      true,
      false,
    ]);
    const { id: match, away: team } = plan.matches[1];
    expect(await openClaims(db, "round-robin", plan)).toEqual([{ match, team, imps: 7 }]);
  });

  test("knows which of a movement's notes are about sitting out", async () => {
    const { movements } = (await loadState(db, "live")).plan;
    const halfTable = movements.find(({ sitOuts }) => sitOuts);
    expect(halfTable.notes.at(-1)).toMatch(/^The pair that comes to table \d sits out\.$/);
    expect(withoutSitOutNotes(halfTable)).toEqual(halfTable.notes.slice(0, -1));
  });

  test("mails no correction to a player whose finish is as it was", async () => {
    const sent = await db.mail.count();
    await db.resultMailing.updateMany({ data: { publication: 0 } });
    await queueResultMail({ db, now: new Date(NOW.getTime() + 3_600_000) });
    expect(await db.resultMailing.count({ where: { publication: 0 } })).toBe(0);
    expect(await db.mail.count()).toBe(sent);
  });

  test("knows the board of each published change, and which games an import made", async () => {
    const publications = await db.publication.findMany();
    expect(new Set(publications.map(({ scorer }) => scorer))).toEqual(new Set([1]));
    const changes = publications.flatMap(({ changes }) => changes);
    const [onBoards, others] = [true, false].map((has) =>
      changes.filter((change) => "board" in change === has),
    );
    expect(Math.min(onBoards.length, others.length)).toBeGreaterThan(0);
    for (const { board, text } of onBoards) expect(text).toMatch(new RegExp(`^Board ${board}, `));
    for (const { text } of others) expect(text).not.toMatch(/^Board/);

    const made = await db.game.findMany({ where: { madeByImport: true } });
    expect(made.length).toBeGreaterThan(0);
    for (const game of made)
      expect(game).toMatchObject({ fee: null, importDigest: expect.any(String) });
  });

  test("knows a finished demo, and does not make it again", async () => {
    await restore("0.1.0");
    await db.member.create({ data: { id: "joined", name: "Joined Since" } });
    await seedDemo(db, EARLY_DEMO);
    expect(await db.member.count({ where: { id: "joined" } })).toBe(1);
  });
});
