import { type Suit, SUIT_NAMES } from "@/lib/bridge/card";
import type { Strain } from "@/lib/bridge/contract";
import type { DoubleDummy, HandRecord } from "@/lib/bridge/deal";
import { type Seat, SEAT_NAMES } from "@/lib/bridge/seat";
import { distinctDeals, readHands } from "../results/hands";
import { MAX_BOARD } from "../results/limits";
import { type Source, tidy } from "../results/source";
import { parseScore, parseWhole } from "../results/values";

type Tricks = Record<Strain, number | null>;

/**
 * `3H` is a level that makes and `C6` a count of tricks. `2/1NT` and `C4/5` give North's or
 * East's figure, then partner's.
 */
function partnersTricks(text: string): [Tricks, Tricks] | null {
  const first: Tricks = { C: null, D: null, H: null, S: null, NT: null };
  const second = { ...first };
  const figures = [
    ...text.matchAll(/\b(?:([0-7])(?:\/([0-7]))?(NT|[SHDC])|(NT|[SHDC])(\d)(?:\/(\d))?)\b/g),
  ];
  for (const [, level, partnersLevel, levelStrain, countStrain, count, partnersCount] of figures) {
    const strain = (levelStrain ?? countStrain) as Strain;
    const tricks = (figure: string | undefined): number | null =>
      levelStrain ? (figure === "0" ? null : Number(figure) + 6) : Number(figure);
    first[strain] = tricks(level ?? count);
    second[strain] = tricks(partnersLevel ?? partnersCount ?? level ?? count);
  }
  return figures.length > 0 ? [first, second] : null;
}

function doubleDummyOf(nsText: string, ewText: string): DoubleDummy | null {
  const [ns, ew] = [partnersTricks(nsText), partnersTricks(ewText)];
  return ns && ew ? { N: ns[0], S: ns[1], E: ew[0], W: ew[1] } : null;
}

/** `Par: -650 4S-EW+1`, the score being North-South's. */
function parOf(text: string): HandRecord["par"] {
  const [, score = "", contracts = ""] = /^Par: *([+-]?\d+) *(.*)/.exec(text) ?? [];
  const nsScore = parseScore(score);
  const contract = contracts
    .replace(/([1-7](?:NT|[SHDC])\**)-([NESW]{1,2})/g, "$2 $1")
    .replaceAll("*", "X")
    .replaceAll("/", "; ");
  return nsScore === null ? null : { nsScore, contract: contract || null };
}

export function readHandRecords(records: Record<string, unknown>[], source: Source): HandRecord[] {
  return distinctDeals(
    records.map((record) => {
      const field = (name: string): string => {
        const value = record[name];
        return typeof value === "string" || typeof value === "number" ? tidy(String(value)) : "";
      };
      const holding = (seat: Seat, suit: Suit): string =>
        field(`${SEAT_NAMES[seat].toLowerCase()}_${SUIT_NAMES[suit]}`);
      const board = parseWhole(field("board"), 1, MAX_BOARD);
      const hands = board === null ? null : readHands(board, holding, source);
      const doubleDummy = doubleDummyOf(field("double_dummy_ns"), field("double_dummy_ew"));
      return hands && { ...hands, doubleDummy, par: parOf(field("par")) };
    }),
  );
}
