import { expect, test } from "vitest";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { changeSeat } from "@/lib/club/check-in/check-in";
import { loadState } from "@/lib/club/games/state";
import { eraseMember } from "@/lib/club/members/erase";
import { gameResults } from "@/lib/club/results/results";
import { clubTables } from "@/lib/db/backups/tables";
import { enter, makeGame } from "../../support/club";
import { useDesk } from "../check-in/desk";

const desk = useDesk();
const erase = (memberId) => eraseMember(desk.manager, { memberId });
const noteOf = async (id) => (await desk.db.member.findUnique({ where: { id } })).note;
const rulingOf = (id) => desk.db.ruling.findUnique({ where: { id } });
const rule = (id, seatingId, facts, note = "") =>
  saveCallEvent(desk.director, desk.gameId, {
    id,
    callId: id,
    action: "rule",
    seatingId,
    facts,
    note,
  });
const adjust = (id, seatingId, reason, note) =>
  rule(id, seatingId, { kind: "adjusted-score", form: "not-played", reason }, note);

async function seatingOf(memberId, not?) {
  const { contestants, seatings } = await desk.plan();
  const sits = (seating, id) =>
    contestants.some(
      (pair) =>
        [seating.ns, seating.ew].includes(pair.id) && pair.players.some((p) => p.memberId === id),
    );
  return seatings.find((seating) => sits(seating, memberId) && !sits(seating, not)).id;
}

/** Every row but the members, their marks and the audit log, less the games' versions. */
async function everything() {
  const rows = [];
  for (const { name } of await clubTables(desk.pool)) {
    if (["Member", "ErasureMark", "AuditEntry"].includes(name)) continue;
    const all = await desk.pool.query(
      `SELECT (to_jsonb(t) - 'version')::text AS row FROM "${name}" t`,
    );
    rows.push(...all.rows.map(({ row }) => `${name} ${row}`));
  }
  return rows.sort();
}

test("erasing members named like the club's own words changes nothing else", async () => {
  const names = [
    "Not Played",
    "Pass",
    "Board",
    "Director",
    "North",
    "North South",
    "Open Pairs",
    "Slow Play",
    "Table 1",
    "Adjusted Score",
  ];
  for (const [at, name] of names.entries()) await desk.update(`m${at + 1}`, { name });
  await desk.playAndPublish();
  const { seatings } = await desk.plan();
  await enter(desk.director, desk.gameId, seatings[0].id, "np");
  await enter(desk.table(desk.gameId, seatings[1].table), desk.gameId, seatings[1].id, "pass");
  await adjust(
    "np",
    seatings[2].id,
    "Board not played: slow play by North.",
    "Director to pass it on",
  );
  await makeGame(desk.db, {
    date: "2026-11-09",
    note: "Open Pairs. North South, please be early.",
  });
  const before = await everything();

  for (const at of names.keys()) await erase(`m${at + 1}`);
  expect(await everything()).toEqual(before);
  const { record } = await loadState(desk.db, desk.gameId);
  expect(record.lines[0].result).toEqual({ kind: "not-played" });
  expect(record.lines[2].rulings[0].adjustments).toEqual([{ kind: "not-played" }]);
});

test("a name goes from a director's answers and their quotations, and from no code", async () => {
  await desk.update("m1", { name: "Not Played" });
  await desk.playAndPublish();
  await adjust("own", await seatingOf("m1"), "Not Played was taken ill.");
  const { outcome: was } = await rulingOf("own");
  await erase("m1");
  const { facts, outcome } = await rulingOf("own");
  expect(facts).toMatchObject({ form: "not-played", reason: "(erased) was taken ill." });
  expect(JSON.stringify(was)).toContain("Not Played was");
  expect(outcome).toEqual(
    JSON.parse(JSON.stringify(was).replaceAll("Not Played was", "(erased) was")),
  );
});

test("a namesake's text stays, and so does a longer name and a game's title", async () => {
  for (const id of ["m1", "m3"]) await desk.update(id, { name: "Ann Lee" });
  await desk.update("m3", { note: "Ann Lee needs a seat near the door" });
  await desk.playAndPublish();
  await desk.update("m5", { name: "Mary Ann Lee" });
  const memorial = await makeGame(desk.db, { date: "2026-11-09", title: "Ann Lee Memorial" });
  await adjust("hers", await seatingOf("m1", "m3"), "Ann Lee hurried Mary Ann Lee.");
  await adjust("namesake", await seatingOf("m3", "m1"), "Ann Lee was late.");

  await erase("m1");
  expect((await rulingOf("hers")).facts.reason).toBe("(erased) hurried Mary Ann Lee.");
  expect((await rulingOf("namesake")).facts.reason).toBe("Ann Lee was late.");
  expect(await noteOf("m3")).toBe("Ann Lee needs a seat near the door");
  expect((await desk.db.game.findUnique({ where: { id: memorial } })).title).toBe(
    "Ann Lee Memorial",
  );
});

test("a team's name goes from the notes of a correction too, and nothing is published again", async () => {
  await desk.update("m1", { name: "Zed Quux" });
  await desk.playAndPublish();
  const { contestants } = await desk.plan();
  const { id } = contestants.find(({ players }) => players[0].memberId === "m1");
  await changeSeat(desk.director, desk.gameId, { contestantId: id, teamName: "Zed Quux's pair" });
  for (const seating of (await desk.plan()).seatings.filter(({ ns }) => ns === id)) {
    await enter(desk.director, desk.gameId, seating.id, "7NTN-7");
  }
  const notes = async () => (await gameResults(desk.visitor, desk.gameId)).publications;
  const before = JSON.stringify(await notes());
  expect(before).toContain("Zed Quux's pair: was");

  await erase("m1");
  expect(JSON.stringify(await notes())).toBe(before.replaceAll("Zed Quux", "(erased)"));
  expect((await everything()).join()).not.toMatch(/quux/i);
});
