/** Results and files for actions to send. */
import type { PlayedResult, TableResult } from "@/lib/bridge/result";
import { tableScore } from "../count/board";
import type { Dice } from "../dice";
import { type Game, newGame } from "../model/game";
import type { Member } from "../model/office";

/** From few enough contracts that ties are common. */
export function madeUpPlay(dice: Dice): PlayedResult {
  const level = dice.pick([2, 3, 4, 4, 4, 6] as const);
  return {
    kind: "played",
    contract: {
      level,
      strain: dice.pick(["S", "S", "H", "D", "NT"] as const),
      risk: dice.chance(0.1) ? "X" : "",
    },
    declarer: dice.pick(["N", "S", "S", "E"] as const),
    tricks: level + dice.between(4, 7),
  };
}

export function madeUpResult(dice: Dice, board: number): TableResult {
  if (dice.chance(0.04)) return { kind: "passed" };
  const play = madeUpPlay(dice);
  return dice.chance(0.06) ? { kind: "score", nsScore: tableScore(play, board) ?? 0 } : play;
}

/** A three-table Mitchell of one-board rounds. Players fill the pairs in order. */
export function madeUpGame(dice: Dice, date: string, players: Member[]): Game {
  const game = newGame("", date, false);
  game.contestants = [1, 2, 3, 4, 5, 6].map((number) => ({
    id: `${number}`,
    label: `${number}`,
    section: "A",
    direction: number <= 3 ? "NS" : "EW",
    players: players.slice(2 * number - 2, 2 * number).map(({ id }) => id),
  }));
  for (const round of [1, 2, 3]) {
    for (const table of [1, 2, 3]) {
      const id = `${round}-${table}`;
      const [board, ew] = [((table + round) % 3) + 1, ((table - round + 3) % 3) + 4];
      game.seatings.push({ id, board, section: "A", round, table, ns: `${table}`, ew: `${ew}` });
      game.results[id] = madeUpPlay(dice);
    }
  }
  return game;
}

export function travelerFile(game: Game, nameOf: (memberId: string) => string): Uint8Array {
  const names = (id: string): string =>
    game.contestants
      .find((pair) => pair.id === id)
      ?.players.map(nameOf)
      .join(" & ") ?? "";
  const rows = game.seatings.map(({ id, board, ns, ew }) =>
    [board, ns, ew, tableScore(game.results[id], board), names(ns), names(ew), 2].join(),
  );
  return Buffer.from(["board,ns,ew,score,ns_names,ew_names,winners", ...rows].join("\n"));
}
