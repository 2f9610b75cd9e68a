/** Finds a game's fee in a line of a schedule, through the noise that scanning adds. */
import { type Cents, parseMoney, showMoney } from "@/lib/money/cents";
import type { Guess } from "./schedule";

export interface FoundFee {
  fee: Cents;
  visitorFee?: Cents;
  /** The line without the words about fees. */
  rest: string;
  guesses: Guess[];
}

const AMOUNT = String.raw`(?:\d{1,3},\d{3}(?:\.\d\d)?|1 \d(?=\s*$)|1[|!\]](?!\S)|[\dlIO][\dlIOZ]{0,3}(?:\.[\dO]{1,2}|,\d\d(?![\d:]))?)(?![a-z\d])`;
const WHO = String.raw`non-? ?members?|guests?|visitors?|others|members?`;
const FORMS = [
  // A scanner often reads a dollar sign twice, once as a 3, an S or some other mark.
  String.raw`(?<noise>(?<![a-z\d])[358S§$](?=\$)|(?<=—)[^\s(+] ?(?=\$)|(?<=[a-z][–-])[\w%](?=\$))?(?:US)?[$£€](?<echo>[S§])? ?(?<signed>${AMOUNT})`,
  String.raw`(?<![\d:])(?<plain>\d{1,3}(?:[.,]\d\d)?) ?(?:[$€](?! ?\d)|dollars\b|USD\b)`,
  String.raw`(?<=[—–-] ?| (?=[S§]\d\d\s*$))[S§](?<misread>(?:\d[\dOl]?|l[\dOl])(?:\.\d\d)?)\b`,
  // The sign can also be lost, or turned into a digit: `Pairs—10`, `Pairs—310`.
  String.raw`(?<=[a-z]—|[a-z][–-](?=[358]1\d))(?:[358](?=1\d))?(?<unsigned>[12]?\d(?:\.\d\d)?)(?=\s*$)`,
  String.raw`(?<![\w-])(?<free>free(?: of charge)?|no (?:charge|fee))\b(?=\s*(?:$|[-–—|,;.!)]))`,
];
const FEE = new RegExp(
  String.raw`(?:\b(?<before>${WHO}):? ?)?(?:\b(?:(?:card|entry|table) )?(?:fees?|cost|price|entry):? ?)?(?:${FORMS.join("|")})` +
    String.raw`(?: ?(?:/|per |an? )(?<unit>player|person|pair|team)\b| ?(?:each|pp)\b)?` +
    String.raw`(?: \(?(?:for )?(?<after>${WHO})\b(?!:? ?[$£€])(?:(?<=\([^()]*)\))?)?`,
  "gi",
);
const PLAYERS: Record<string, number> = { pair: 2, team: 4 };

/** `$1 extra` or `+$1`, which is not the fee but is added to the usual one. */
const SURCHARGE =
  /(?:\+ ?|\b(?:extra|additional|add|plus) )[$£€](\d\d?(?:\.\d\d)?)|[$£€](\d\d?(?:\.\d\d)?) (?:extra|more|additional|surcharge)\b/i;

export function findSurcharge(text: string): { surcharge: Cents; rest: string } | null {
  const match = SURCHARGE.exec(text);
  const surcharge = match && parseMoney(match[1] ?? match[2] ?? "");
  return match && surcharge ? { surcharge, rest: text.replace(match[0], " ") } : null;
}

export function findFee(text: string): FoundFee | null {
  const found = [...text.matchAll(FEE)].flatMap((match) => amountOf(match) ?? []);
  const usual = found.find((amount) => !amount.forVisitors) ?? found[0];
  if (!usual) return null;
  const visitors = found.find((amount) => amount.forVisitors && amount !== usual);
  const guesses = [...usual.guesses];
  if (found.some((amount) => amount !== usual && amount !== visitors)) {
    guesses.push({
      field: "fee",
      message: `Several amounts are given; ${showMoney(usual.fee)} was taken as the fee.`,
    });
  }
  const rest = found.reduce((left, amount) => left.replace(amount.text, " "), text);
  return { fee: usual.fee, ...(visitors && { visitorFee: visitors.fee }), rest, guesses };
}

/** Where each fee ends, for parting two columns' games that share a line. */
export function feeEnds(text: string): number[] {
  return [...text.matchAll(FEE)].map((match) => match.index + match[0].length);
}

interface Amount {
  fee: Cents;
  text: string;
  forVisitors: boolean;
  guesses: Guess[];
}

function amountOf(match: RegExpExecArray): Amount | null {
  const { noise, echo, signed, plain, misread, unsigned } = match.groups ?? {};
  const { before, after, unit = "" } = match.groups ?? {};
  const written = signed ?? plain ?? misread ?? unsigned ?? "0";
  const digits = written
    .replace(" ", "")
    .replace(/[li|!\]]/gi, "1")
    .replace(/o/gi, "0")
    .replace(/z/gi, "2");
  const cents = parseMoney(digits);
  if (cents === null) return null;
  const fee = Math.round(cents / (PLAYERS[unit.toLowerCase()] ?? 1));
  const guessed = noise || echo || misread || unsigned || digits !== written || fee !== cents;
  return {
    fee,
    text: match[0],
    forVisitors: /^[^m]/i.test(before ?? after ?? ""),
    guesses: guessed
      ? [{ field: "fee", message: `“${match[0].trim()}” was read as ${showMoney(fee)} a player.` }]
      : [],
  };
}
