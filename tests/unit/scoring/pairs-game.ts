/** Small pairs games, written as travelers. */
import { assignedScore } from "@/lib/bridge/adjustment";
import { scoreGame } from "@/lib/games/score-game";

export const weighted = (...outcomes) => {
  const scores = outcomes.map(([weight, nsScore]) => ({ weight, nsScore }));
  return { kind: "assigned", ns: { kind: "scores", scores }, ew: { kind: "scores", scores } };
};

export const split = (forNs, forEw) => ({ ...assignedScore(forNs), ew: assignedScore(forEw).ew });

/**
 * One list for each board, and in it one cell for each table: a North-South score, an adjustment,
 * a list of both, or null where the table had no such board. Table 3 is always 3NS against 3EW.
 */
export function pairsGame(boards, settings = {}, pairs = {}) {
  const lines = boards.flatMap((tables, index) =>
    tables.flatMap((cell, table) => {
      if (cell === null) return [];
      const parts = [cell].flat();
      const nsScore = parts.find((part) => typeof part === "number");
      const adjustments = parts.filter((part) => typeof part === "object");
      const [ns, ew] = [`${table + 1}NS`, `${table + 1}EW`];
      return {
        id: `${index + 1}:${table + 1}`,
        board: index + 1,
        round: null,
        table,
        ns,
        ew,
        section: pairs[ns]?.section ?? "A",
        result: nsScore === undefined ? null : { kind: "score", nsScore },
        rulings: adjustments.length > 0 ? [{ laws: [], adjustments }] : [],
      };
    }),
  );
  const sections = new Map(
    lines.flatMap(({ ns, ew, section }) => [ns, ew].map((id) => [id, section])),
  );
  const contestants = [...sections].map(([id, section]) => ({
    id,
    label: id,
    section,
    direction: id.slice(-2),
    players: [],
    ...pairs[id],
  }));
  return {
    settings: { method: "matchpoints", rules: "ebu", winners: 2, ...settings },
    contestants,
    lines,
    movements: [],
    matches: [],
    margins: [],
  };
}

/** Table 1's North-South wins every board, table 2's comes second, and so on. */
export function procession(tables, boards, settings = {}, pairs = {}) {
  const traveler = Array.from({ length: tables }, (_, table) => -10 * table);
  return pairsGame(Array(boards).fill(traveler), { rules: "acbl", ...settings }, pairs);
}

export function standingsOf(record, options = {}) {
  const { standings } = scoreGame(record, options);
  return Object.fromEntries(standings.map((standing) => [standing.contestant, standing]));
}

/** The points on the first board. */
export function travelerOf(record) {
  const { lines, datum } = scoreGame(record).boards[0];
  return { ns: lines.map((line) => line.nsPoints), ew: lines.map((line) => line.ewPoints), datum };
}
