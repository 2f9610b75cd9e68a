/** Optional columns about the whole game. The first row's values count. */
import { RULE_SETS } from "@/lib/games/plan";
import type { PairsGame } from "../results/pairs-game";
import { quote, type Source, tidy } from "../results/source";
import { parseWhole } from "../results/values";
import { DATE_ORDERS, dateInCell, inOrder, isoDate } from "../written-date";
import type { Column } from "./columns";

const PAIRS_METHODS = ["matchpoints", "butler", "cross-imps"] as const;

interface GameColumns {
  name: string;
  date: string | null;
  settings: PairsGame["settings"];
}

/** A table does not say which of day and month comes first, so 3/4/2026 is not guessed. */
function readDate(text: string, source: Source, line: number): string | null {
  const written = dateInCell(text);
  const readings = new Set(
    DATE_ORDERS.map((order) => {
      const date = written && inOrder(written, order);
      return date?.year ? isoDate(date.year, date.month, date.day) : null;
    }),
  );
  readings.delete(null);
  if (readings.size === 1) return [...readings][0] ?? null;
  if (text) source.warn(line, `the date ${quote(text)} is unclear; write it as in 2026-11-02`);
  return null;
}

export function readGameColumns(
  cell: (column: Column) => string,
  source: Source,
  line: number,
): GameColumns {
  function oneOf<Word extends string>(column: Column, words: readonly [Word, ...Word[]]): Word {
    const text = cell(column).toLowerCase().replace(/[\s_]/g, "-");
    const word = text === "" ? words[0] : words.find((known) => known === text);
    if (word) return word;
    throw source.error(line, `the ${column} ${quote(text)} is not one of ${words.join(", ")}`);
  }
  const winners = parseWhole(cell("winners"), 1, 2) as 1 | 2 | null;
  return {
    name: tidy(cell("event")) || source.title,
    date: readDate(cell("date"), source, line),
    settings: {
      method: oneOf("method", PAIRS_METHODS),
      rules: oneOf("rules", RULE_SETS),
      winners: winners ?? undefined,
    },
  };
}
