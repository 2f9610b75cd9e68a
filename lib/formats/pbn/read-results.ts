/** A game from PBN. Pairs have a `ScoreTable` on each board, and are listed in a `TotalScoreTable`. */
import { SIDES } from "@/lib/bridge/seat";
import { isUserError } from "@/lib/errors/user-error";
import { contestantsById } from "@/lib/games/names";
import { type Method, RULE_SETS } from "@/lib/games/plan";
import type { GameRecord } from "@/lib/games/record";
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
import { firstValue, readDate, readEvent, readVulnerability } from "./board-tags";
import { dealsIn, splitSets } from "./read-deals";
import { type PbnRecord, readRecords, valueOf } from "./records";
import { readTeams } from "./read-teams";
import { readScoreRow } from "./score-table";
import { namesIn, readTable, type TableRow } from "./table";

function methodOf(scoring: string, source: Source): Method {
  if (/cross/i.test(scoring)) return "cross-imps";
  if (/imp|butler/i.test(scoring)) return "butler";
  if (scoring === "" || /^(mp|matchpoint)/i.test(scoring)) return "matchpoints";
  throw source.error(null, `games scored as ${quote(scoring)} cannot be read`);
}

function listedPair({ cell }: TableRow, section: string, twoWinners: boolean): ListedPair {
  const players = namesIn(cell("names")).map((name, index) => {
    const number = nationalNumber(cell(`memberid${index + 1}`));
    return { name, ...(number && { number }) };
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

type NamedRow = ResultRow & { names: [ns: string, ew: string] };

/** Lines are in the order of the rows. A list of pairs, where there is one, has the fuller names. */
function addNames({ contestants, lines }: GameRecord, rows: NamedRow[]): void {
  const pairs = contestantsById(contestants);
  lines.forEach(({ ns, ew }, index) => {
    [ns, ew].forEach((id, side) => {
      const [pair, names] = [pairs.get(id), rows[index]?.names[side]];
      if (names && pair?.players.length === 0)
        pair.players = namesIn(names).map((name) => ({ name }));
    });
  });
}

function rowsOf(record: PbnRecord, source: Source): NamedRow[] {
  const table = record.get("scoretable");
  if (!table?.rows.length) return [];
  if (!/PairId_NS/i.test(table.value)) {
    throw source.error(
      table.line,
      /PlayerId/i.test(table.value)
        ? "this is an individual, and only pairs and team games are read"
        : "this score table names no pairs or teams",
    );
  }
  const board = readBoardNumber(
    valueOf(record, "board"),
    source,
    record.get("board")?.line ?? table.line,
  );
  const vulnerable = readVulnerability(record, board);
  return readTable(table).flatMap((row) =>
    readScoreRow(row, { board, vulnerable }, source).map((read): NamedRow => ({
      ...read,
      names: [row.cell("names_ns"), row.cell("names_ew")],
    })),
  );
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

function readPairs(records: PbnRecord[], source: Source): Pick<ImportedEvent, "record" | "stored"> {
  const rows = records.flatMap((record) => rowsOf(record, source));
  if (rows.length === 0) {
    const hasDeals = firstValue(records, "deal") !== "";
    throw source.error(null, `this PBN file has ${hasDeals ? "deals but " : ""}no score tables`);
  }

  // With nothing to show for the file, the first row's fault is the reason.
  if (!rows.some((row) => row.result ?? row.adjustments[0])) source.requireNoWarnings();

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
  const game = assemblePairsGame({ rows, listed, settings }, source);
  addNames(game.record, rows);
  return game;
}

export function readPbnResults(bytes: Uint8Array, source: Source): ImportedEvent[] {
  const records = readRecords(bytes, (line, note) => source.warn(line, note));
  const name = tidy(readEvent(records)) || source.title;
  return [
    {
      name,
      club: tidy(firstValue(records, "site")) || null,
      date: readDate(records),
      timeOfDay: parseTimeOfDay(name),
      ...(readTeams(records, source) ?? readPairs(records, source)),
      deals: dealsOf(records, source),
      warnings: source.takeWarnings(),
    },
  ];
}
