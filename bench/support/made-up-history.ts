/** Years of a made-up club's games, as USEBIO files: 12-table Mitchells among 300 players. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkDigit } from "@/lib/bridge/acbl-number";
import { LEVELS, STRAINS } from "@/lib/bridge/contract";
import { SEATS } from "@/lib/bridge/seat";
import { addDays } from "@/lib/dates/local-date";
import { writeUsebio } from "@/lib/formats/usebio/write";
import type { Contestant, Player } from "@/lib/games/plan";
import type { GameRecord, Line } from "@/lib/games/record";
import { scoreGame } from "@/lib/games/score-game";

export const GAMES_A_YEAR = 200;
const TABLES = 12;
const ROUNDS = 9;
const BOARDS_A_ROUND = 3;

type Random = (below: number) => number;

function seeded(seed: number): Random {
  let state = seed;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}

const PLAYERS: Player[] = Array.from({ length: 400 }, (_, index) => String(100_000 + index))
  .filter((digits) => checkDigit(digits) !== null)
  .slice(0, 300)
  .map((digits, index) => ({
    name: `Example${index} Sample${index}`,
    number: `${digits}${checkDigit(digits)}`,
  }));

function pairsOf(random: Random): Contestant[] {
  const absent = [...PLAYERS];
  return (["NS", "EW"] as const).flatMap((direction) =>
    Array.from({ length: TABLES }, (_, table) => {
      const label = `${table + 1}${direction}`;
      const players = [0, 1].flatMap(() => absent.splice(random(absent.length), 1));
      return { id: label, label, section: "A", direction, players };
    }),
  );
}

function linesOf(random: Random): Line[] {
  const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)] as Item;
  return Array.from({ length: TABLES * ROUNDS * BOARDS_A_ROUND }, (_, index) => {
    const table = index % TABLES;
    const round = Math.floor(index / TABLES) % ROUNDS;
    const place = Math.floor(index / TABLES / ROUNDS);
    // East-West skip a table halfway, or they would meet their first boards again.
    const moved = round + Number(round >= TABLES / 2);
    const level = pick(LEVELS.slice(0, 4));
    const contract = { level, strain: pick(STRAINS), risk: "" } as const;
    return {
      id: `s${index}`,
      board: ((table + round) % TABLES) * BOARDS_A_ROUND + place + 1,
      section: "A",
      round: round + 1,
      table: table + 1,
      ns: `${table + 1}NS`,
      ew: `${((table - moved + TABLES) % TABLES) + 1}EW`,
      result: { kind: "played", contract, declarer: pick(SEATS), tricks: level + 4 + random(5) },
      rulings: [],
    };
  });
}

/** The latest is on `lastDate`, and a longer history begins with the same games as a shorter. */
export function writeHistory(folder: string, games: number, lastDate: string): void {
  const random = seeded(1);
  for (let game = 0; game < games; game++) {
    const date = addDays(lastDate, -Math.floor((game * 365) / GAMES_A_YEAR));
    const record: GameRecord = {
      settings: { method: "matchpoints", rules: "ebu", winners: 2 },
      contestants: pairsOf(random),
      lines: linesOf(random),
      movements: [],
      matches: [],
      margins: [],
    };
    const scored = scoreGame(record);
    const xml = writeUsebio({
      name: "Open Pairs",
      club: "Example Club",
      date,
      record,
      scored,
      deals: [],
    });
    writeFileSync(join(folder, `${date}.xml`), xml);
  }
}
