/** The model: all that a sequence knows of its club without asking Topboard. */
import type { Context } from "@/lib/club/context";
import type { TableContext } from "@/lib/club/room/at-table";
import type { Db } from "@/lib/db/client";
import { makeClub, makeGame, NOW } from "../../support/club";
import type { Dice } from "../dice";
import { type Game, newGame } from "./game";
import { CAPACITY, currentMembers, type Member, memberOf, type Office } from "./office";

/** What a sequence spends most of its steps on. Every action can turn up under any of them. */
export type Theme = "repairs" | "rulings" | "swiss" | "office" | "calendar";

export const TONIGHT = "2026-11-02";
export const FEES = { fee: 950, visitorFee: 1200 };

export interface Club extends Office {
  database: Db;
  /** The same, but see read-once.ts. */
  db: Db;
  dice: Dice;
  theme: Theme;
  manager: Context;
  director: Context;
  visitor: Context;
  game: Game;
  /** A second game at the same hour, which only checks players in. */
  alongside: Game;
  /** The game that takes bookings. */
  bookableId: string;
  /** Earlier games, brought in from files. */
  imports: Game[];
  /** Other clubs' results on tonight's boards, by the name of their file. */
  field: Map<string, Game>;
}

const FIRST_NAMES = [
  "Agnes",
  "Boris",
  "Clara",
  "Desmond",
  "Edith",
  "Felix",
  "Greta",
  "Horace",
  "Ingrid",
  "Jasper",
];
const SURNAMES = [
  "Abernathy",
  "Birdwhistle",
  "Crumpet",
  "Dunwoody",
  "Eversole",
  "Fairweather",
  "Goodenough",
  "Hollyhock",
];

/** A different made-up person for each number. */
export function person(number: number): { name: string; email: string; phone: string } {
  const surname = SURNAMES[Math.floor(number / FIRST_NAMES.length) % SURNAMES.length];
  return {
    name: `${FIRST_NAMES[number % FIRST_NAMES.length]} ${surname}`,
    email: `person${number}@example.com`,
    phone: `555-${1000 + number}`,
  };
}

async function foundingMembers(db: Db): Promise<Member[]> {
  const members = Array.from({ length: 20 }, (_, number) => ({
    ...person(number),
    id: `m${number}`,
    userId: `user${number}`,
    visitor: number % 4 === 3,
    paidUntil: null,
  }));
  await db.user.createMany({
    data: members.map(({ userId, name, email }) => ({ id: userId, name, email, role: "player" })),
  });
  await db.member.createMany({ data: members });
  return members;
}

/** The database must be empty. */
export async function openClub(db: Db, dice: Dice, theme: Theme): Promise<Club> {
  const { manager, director, visitor } = await makeClub(db);
  const teams = theme === "swiss";
  // A draw by lot follows from the game's id, so that has to follow from the seed.
  const add = (fields: object): Promise<string> =>
    makeGame(db, { id: dice.id("game"), ...FEES, ...fields });
  const relief = await db.user.create({
    data: { name: "Relief director", email: "relief@example.com", role: "director" },
  });
  return {
    database: db,
    db,
    dice,
    theme,
    manager,
    director,
    visitor,
    game: newGame(
      await add(teams ? { title: "Swiss Teams", formatId: "swiss-teams" } : {}),
      TONIGHT,
      teams,
    ),
    alongside: newGame("", TONIGHT, false),
    bookableId: await add({ date: "2026-11-09", capacity: CAPACITY }),
    imports: [],
    field: new Map(),
    members: await foundingMembers(db),
    payments: [],
    counted: null,
    rosters: [],
    parties: [],
    calendar: [],
    weekdays: {},
    closedDays: [],
    relief: { id: relief.id, hasAccess: true },
  };
}

/** Each step takes a minute. */
export function setClock(club: Club, minutes: number): void {
  const now = new Date(NOW.getTime() + minutes * 60_000);
  for (const ctx of [club.manager, club.director, club.visitor]) ctx.now = now;
}

export function phoneAt(club: Club, at: { section: string; table: number | null }): TableContext {
  const { section, table } = at;
  return {
    ...club.visitor,
    actor: { kind: "table", gameId: club.game.id, section, table: table ?? 0 },
  };
}

export function signedIn(club: Club, { id, name, userId = "" }: Member): Context {
  return {
    ...club.visitor,
    actor: { kind: "user", userId, name, role: "player", memberIds: [id] },
  };
}

export function playersIn(club: Club, game: Game): Member[] {
  return game.contestants.flatMap(({ players }) => players.map((id) => memberOf(club, id)));
}

/** Members who are in neither of tonight's games. */
export function idleMembers(club: Club): Member[] {
  const playing = [club.game, club.alongside].flatMap((game) => playersIn(club, game));
  return currentMembers(club).filter((member) => !playing.includes(member));
}
