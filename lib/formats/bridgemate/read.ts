/** A Bridgemate session, from the tables of its database. It stores contracts and no scores. */
import { type Suit, SUIT_NAMES } from "@/lib/bridge/card";
import { isPassOut } from "@/lib/bridge/contract";
import type { HandRecord } from "@/lib/bridge/deal";
import { parseSeat, type Seat, SEAT_NAMES, sideOf } from "@/lib/bridge/seat";
import type { GameRecord } from "@/lib/games/record";
import type { ImportedEvent } from "../imported-event";
import { distinctDeals, readHands } from "../results/hands";
import { MAX_BOARD } from "../results/limits";
import { assemblePairsGame, type ResultRow } from "../results/pairs-game";
import { isNotPlayed, type Outcome, parsePlay, percentages } from "../results/play";
import { poolsFrom } from "../results/pools";
import { type FileLocation, quote, type Source, tidy } from "../results/source";
import { nationalNumber, parseDate, parseWhole, readBoardNumber } from "../results/values";
import { headingKey, type Table } from "../table/header";

/** A database row as text, by the `headingKey` of each column. Columns vary with the version. */
export type Fields = ReadonlyMap<string, string>;
export type TableName = "ReceivedData" | "Section" | "Tables" | "PlayerNumbers" | "HandRecord";
export type Tables = (name: TableName) => Fields[];

function field(row: Fields, name: string): string {
  return row.get(name) ?? "";
}

function outcomeOf(row: Fields, source: Source, location: FileLocation): Outcome {
  const [contract, remarks] = [field(row, "contract"), field(row, "remarks")];
  const shares = /^(100|\d\d?) ?% ?- ?(100|\d\d?) ?%/.exec(remarks);
  if (shares) return percentages(Number(shares[1]), Number(shares[2]));
  if (isPassOut(contract)) return { result: { kind: "passed" }, adjustments: [] };
  if (contract === "") {
    if (isNotPlayed(remarks)) return { result: { kind: "not-played" }, adjustments: [] };
    source.warn(location, `there is no result${remarks && `, only the remark ${quote(remarks)}`}`);
    return { result: null, adjustments: [] };
  }
  // Older units record only the declaring side, which gives the same score.
  const declarer = field(row, "nsew").replace(/^(NS|EW)$/, (side) => side.charAt(0));
  const margin = field(row, "result");
  const result = parsePlay({ contract, declarer, margin, lead: field(row, "leadcard") });
  if (!result) {
    throw source.error(location, `${quote(`${contract} ${declarer} ${margin}`)} is not a result`);
  }
  if (/wrong direction/i.test(remarks)) {
    source.warn(location, "the pairs sat in the wrong direction; check who was North-South");
  }
  return { result, adjustments: [] };
}

/** A table that enters a board again replaces its first entry. */
function latestResults(
  received: Fields[],
  letterOf: (row: Fields) => string,
  source: Source,
): ResultRow[] {
  const latest = new Map<string, ResultRow>();
  for (const row of received.toSorted((a, b) => Number(a.get("id")) - Number(b.get("id")))) {
    if (/^(1|-1|true)$/i.test(field(row, "erased"))) continue;
    const [ns, ew] = [field(row, "pairns"), field(row, "pairew")];
    if (ns === "0" || ew === "0") continue;
    const location = `result ${tidy(field(row, "id"), 12)}`;
    const board = readBoardNumber(field(row, "board"), source, location);
    const section = letterOf(row);
    const key = [section, board, ns, ew].join("|");
    if (latest.has(key))
      source.warn(location, `board ${board} was entered twice; the later one counts`);
    const round = parseWhole(field(row, "round"), 1, 999);
    const table = parseWhole(field(row, "table"), 1, 99_999);
    latest.set(key, {
      location,
      board,
      section,
      round,
      table,
      ns,
      ew,
      ...outcomeOf(row, source, location),
    });
  }
  return [...latest.values()];
}

/** Players sign in by seat, so they belong to the pair that sat there in the first round. */
function addPlayers(record: GameRecord, seats: Fields[], letterOf: (row: Fields) => string): void {
  const pairs = new Map(record.contestants.map((pair) => [pair.id, pair]));
  const opening = record.lines.filter(({ round }) => round === 1);
  const lineAt = new Map(opening.map((line) => [`${line.section}|${line.table}`, line]));
  for (const row of seats) {
    const seat = parseSeat(field(row, "direction"));
    const line = lineAt.get(`${letterOf(row)}|${field(row, "table")}`);
    const [name, number] = [tidy(field(row, "name")), nationalNumber(field(row, "number"))];
    if (!seat || !line || !(name || number) || Number(field(row, "round")) > 1) continue;
    const players = pairs.get(sideOf(seat) === "NS" ? line.ns : line.ew)?.players;
    if (players && players.length < 2) players.push({ name, ...(number && { number }) });
  }
}

function dealsOf(rows: Fields[], source: Source): HandRecord[] {
  return distinctDeals(
    rows.map((row) => {
      const board = parseWhole(field(row, "board"), 1, MAX_BOARD);
      const holding = (seat: Seat, suit: Suit): string =>
        field(row, SEAT_NAMES[seat].toLowerCase() + SUIT_NAMES[suit]);
      return board === null ? null : readHands(board, holding, source);
    }),
  );
}

export function readBridgemate(tables: Tables, source: Source): ImportedEvent[] {
  const received = tables("ReceivedData");
  if (received.length === 0) throw source.error(null, "this Bridgemate database has no results");
  const letters = new Map(tables("Section").map((row) => [field(row, "id"), field(row, "letter")]));
  const letterOf = (row: Fields): string => {
    const id = parseWhole(field(row, "section"), 1, 9999) ?? 1;
    return (
      tidy(letters.get(String(id)) ?? "", 20) || ("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[id - 1] ?? `${id}`)
    );
  };

  const rows = latestResults(received, letterOf, source);
  const pools = poolsFrom(tables("Tables").map((row) => [letterOf(row), field(row, "group")]));
  const settings = { method: "matchpoints", rules: "acbl", ...(pools && { pools }) } as const;
  const { record, stored } = assemblePairsGame({ rows, settings }, source);
  addPlayers(record, tables("PlayerNumbers"), letterOf);
  const date = parseDate(received[0]?.get("datelog") ?? "", "month-first");
  const deals = dealsOf(tables("HandRecord"), source);
  const warnings = source.takeWarnings();
  const name = /^ReceivedData$/i.test(source.title) ? "Bridgemate game" : source.title;
  return [{ name, club: null, date, record, stored, deals, warnings }];
}

/** The ReceivedData table alone, as `mdb-export` or Access saves it. */
export function readBridgemateCsv(
  { header, rows }: Table<string>,
  source: Source,
): ImportedEvent[] {
  const names = header.cells.map(headingKey);
  const received = rows.flatMap(({ line, cells }) => {
    const row = new Map(names.map((name, column) => [name, cells[column] ?? ""]));
    if (!/^\p{L}/u.test(field(row, "id"))) return [row];
    source.warn(line, `${quote(field(row, "id"))} is taken as a note, and skipped`);
    return [];
  });
  return readBridgemate((name) => (name === "ReceivedData" ? received : []), source);
}
