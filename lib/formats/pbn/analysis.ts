/** Double-dummy tricks and par, in each of the tags that programs use for them. */
import type { Strain } from "@/lib/bridge/contract";
import type { DoubleDummy, HandRecord } from "@/lib/bridge/deal";
import { parseSeat, type Seat, SEATS } from "@/lib/bridge/seat";
import { isUserError } from "@/lib/errors/user-error";
import { type PbnRecord, valueOf, writeTag } from "./records";
import { readTable, writeTable } from "./table";

const STRAIN_ORDER: readonly Strain[] = ["NT", "S", "H", "D", "C"];
const DECLARER_ORDER: readonly Seat[] = ["N", "S", "E", "W"];
const CELLS = DECLARER_ORDER.flatMap((seat) => STRAIN_ORDER.map((strain) => ({ seat, strain })));

/** Twenty trick counts in the order of `CELLS`, NaN where one is unreadable. */
type Counts = number[];

function fromHex(digits: string): Counts {
  return [...digits].map((digit) => parseInt(digit, 16));
}

function fromAbility(value: string): Counts {
  return DECLARER_ORDER.flatMap((seat) =>
    fromHex(new RegExp(`${seat}:(\\w{5})\\b`, "i").exec(value)?.[1] ?? ""),
  );
}

function fromResultTable(record: PbnRecord): Counts {
  const tag = record.get("optimumresulttable");
  const counts = new Map<string, number>();
  try {
    for (const { cell } of tag ? readTable(tag) : []) {
      const strain = cell("denomination").toUpperCase().replace(/^N$/, "NT");
      counts.set(`${parseSeat(cell("declarer"))} ${strain}`, Number(cell("result") || NaN));
    }
  } catch (error) {
    // A damaged analysis is no reason to refuse a good deal; the caller warns of it.
    if (!isUserError(error)) throw error;
  }
  return CELLS.map(({ seat, strain }) => counts.get(`${seat} ${strain}`) ?? NaN);
}

export function mentionsDoubleDummy(record: PbnRecord): boolean {
  return (
    Boolean(record.get("optimumresulttable")?.rows.length) ||
    /[^0]/.test(valueOf(record, "doubledummytricks") + valueOf(record, "ability"))
  );
}

/**
 * Some programs write 1 (or 0) for any contract that fails. A true table of twenty nearly always
 * has a count from 2 to 6; one that has none and does not add up is taken as that shorthand.
 */
function hidesFailures(counts: Counts): boolean {
  if (counts.some((tricks) => tricks > 1 && tricks < 7)) return false;
  const opposed = (index: number): number => counts[(index + 10) % 20] ?? 0;
  return counts.some((tricks, index) => tricks < 2 && tricks + opposed(index) < 12);
}

export function readDoubleDummy(record: PbnRecord): DoubleDummy | null {
  const sources = [
    fromResultTable(record),
    fromAbility(valueOf(record, "ability")),
    fromHex(valueOf(record, "doubledummytricks")),
  ].filter(
    (counts) =>
      counts.length === CELLS.length &&
      counts.every((tricks) => Number.isInteger(tricks) && tricks >= 0 && tricks <= 13) &&
      counts.some((tricks) => tricks > 0),
  );
  const exact = sources.find((counts) => !hidesFailures(counts));
  const counts = exact ?? sources[0]?.map((tricks) => (tricks < 7 ? null : tricks));
  if (!counts) return null;
  const tricksFor = (seat: Seat): DoubleDummy[Seat] => {
    const [NT = null, S = null, H = null, D = null, C = null] = counts.slice(
      5 * DECLARER_ORDER.indexOf(seat),
    );
    return { NT, S, H, D, C };
  };
  return { N: tricksFor("N"), E: tricksFor("E"), S: tricksFor("S"), W: tricksFor("W") };
}

/** `NS 980`, `EW -100` or `NS 4S; 420`: the named side's score. */
function optimumScore(value: string): number | null {
  const [, side = "", score] =
    /^(NS|EW|[NESW])?[^;]*?;?\s?(?<![\w+=-])([+-]?\d{1,4})$/i.exec(value.slice(0, 80)) ?? [];
  if (score === undefined) return null;
  return (/^[EW]/i.test(side) ? -Number(score) : Number(score)) || 0;
}

export function readPar(record: PbnRecord): HandRecord["par"] {
  const [, level, strain = "", doubled, declarer, score] =
    /^([1-7])(NT?|[SHDC])([DX]?)([NESW])([+-]?\d{1,4})$/.exec(
      valueOf(record, "minimax").toUpperCase(),
    ) ?? [];
  const nsScore = optimumScore(valueOf(record, "optimumscore")) ?? Number(score);
  if (Number.isNaN(nsScore)) return null;
  const minimax = level ? `${declarer} ${level}${strain}${doubled ? "X" : ""}` : "";
  const contract = (valueOf(record, "parcontract") || minimax).slice(0, 200);
  return { nsScore, contract: contract.replace(/([1-7])N(?!T)/g, "$1NT") || null };
}

export function writeAnalysis({ doubleDummy, par }: HandRecord): string[] {
  const lines: string[] = [];
  const tricks = (seat: Seat, strain: Strain): number => doubleDummy?.[seat][strain] ?? 1;
  if (doubleDummy) {
    const digits = CELLS.map(({ seat, strain }) => tricks(seat, strain).toString(16));
    lines.push(writeTag("DoubleDummyTricks", digits.join("")));
  }
  if (par) lines.push(writeTag("OptimumScore", `NS ${par.nsScore}`));
  if (par?.contract) lines.push(writeTag("ParContract", par.contract));
  if (doubleDummy && SEATS.every((seat) => !Object.values(doubleDummy[seat]).includes(null))) {
    const rows = CELLS.map(({ seat, strain }) => ({
      Declarer: seat,
      Denomination: strain,
      Result: tricks(seat, strain),
    }));
    lines.push(...writeTable("OptimumResultTable", rows));
  }
  return lines;
}
