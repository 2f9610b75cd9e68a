/** A pairs game from PBN: a `ScoreTable` on each board, and the pairs in a `TotalScoreTable`. */
import { SIDES } from "@/lib/bridge/seat";
import { isUserError } from "@/lib/errors/user-error";
import { type Method, RULE_SETS } from "@/lib/games/plan";
import type { ImportedEvent } from "../imported-event";
import { assemblePairsGame, type ListedPair, type ResultRow } from "../results/pairs-game";
import { poolsFrom } from "../results/pools";
import { quote, type Source, tidy } from "../results/source";
import {
  nationalNumber,
  parseNumber,
  parseTimeOfDay,
  parseWhole,
  readBoardNumber,
} from "../results/values";
import { firstValue, readDate, readVulnerability } from "./board-tags";
import { dealsIn, splitSets } from "./read-deals";
import { type PbnRecord, readRecords, valueOf } from "./records";
import { readScoreRow } from "./score-table";
import { readTable, type TableRow } from "./table";

function methodOf(scoring: string, source: Source): Method {
  if (/cross/i.test(scoring)) return "cross-imps";
  if (/imp|butler/i.test(scoring)) return "butler";
  if (scoring === "" || /^(mp|matchpoint)/i.test(scoring)) return "matchpoints";
  throw source.error(null, `games scored as ${quote(scoring)} cannot be read`);
}

function listedPair({ cell }: TableRow, section: string, twoWinners: boolean): ListedPair {
  const players = cell("names")
    .split(/ - |;| & /, 6)
    .map((name, index) => {
      const number = nationalNumber(cell(`memberid${index + 1}`));
      return { name: tidy(name), ...(number && { number }) };
    });
  const direction = SIDES.find((side) => side === cell("direction").replace("-", ""));
  return {
    section: tidy(cell("section"), 20) || section,
    number: cell("pairid"),
    // With one winner, the column only says where the pair started.
    direction: (twoWinners && direction) || null,
    players: players.filter(({ name, number }) => name || number),
    adjustment: parseNumber(cell("adjustment")) ?? undefined,
    stored: {
      points: parseNumber(cell("totalscoreimp") || cell("totalscoremp") || cell("totalimp")),
      percent: parseNumber(cell("totalpercentage")),
      masterpoints: null,
    },
  };
}

function rowsOf(record: PbnRecord, source: Source): ResultRow[] {
  const table = record.get("scoretable");
  if (!table?.rows.length) return [];
  if (!/PairId_NS/i.test(table.value)) {
    throw source.error(
      table.line,
      "only pairs games are read from PBN, and this table has no pairs",
    );
  }
  const board = readBoardNumber(
    valueOf(record, "board"),
    source,
    record.get("board")?.line ?? table.line,
  );
  const vulnerable = readVulnerability(record, board);
  return readTable(table).flatMap((row) => readScoreRow(row, { board, vulnerable }, source));
}

/** A fault in the hand records is no reason to lose the results. */
function dealsOf(records: PbnRecord[], source: Source): ImportedEvent["deals"] {
  try {
    return splitSets(dealsIn(records).boards)[0] ?? [];
  } catch (error) {
    if (!isUserError(error)) throw error;
    source.warn(null, `the deals are left out. ${error.message.slice(0, -1)}`);
    return [];
  }
}

export function readPbnResults(bytes: Uint8Array, source: Source): ImportedEvent[] {
  const records = readRecords(bytes);
  const rows = records.flatMap((record) => rowsOf(record, source));
  if (rows.length === 0) {
    const hasDeals = firstValue(records, "deal") !== "";
    throw source.error(null, `this PBN file has ${hasDeals ? "deals but " : ""}no score tables`);
  }

  const totals = records.map((record) => record.get("totalscoretable")).find(Boolean);
  const totalRows = totals ? readTable(totals) : [];
  const winners = parseWhole(firstValue(records, "winners"), 1, 2) as 1 | 2 | null;
  const numbers = new Set(totalRows.map(({ cell }) => `${cell("section")} ${cell("pairid")}`));
  const twoWinners = winners === 2 || numbers.size < totalRows.length;
  const listed = totalRows.map((row) => listedPair(row, rows[0]?.section ?? "A", twoWinners));

  const pools = poolsFrom(totalRows.map(({ cell }) => [tidy(cell("section"), 20), cell("pool")]));
  const settings = {
    method: methodOf(firstValue(records, "scoring"), source),
    rules: RULE_SETS.find((rules) => rules === firstValue(records, "rules")) ?? "acbl",
    winners: winners ?? undefined,
    ...(pools && { pools }),
  };
  const name = tidy(firstValue(records, "event")) || source.title;
  return [
    {
      name,
      club: tidy(firstValue(records, "site")) || null,
      date: readDate(records),
      timeOfDay: parseTimeOfDay(name),
      ...assemblePairsGame({ rows, listed, settings }, source),
      deals: dealsOf(records, source),
      warnings: source.takeWarnings(),
    },
  ];
}
