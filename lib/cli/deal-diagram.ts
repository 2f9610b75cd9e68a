/** A hand record in plain text, laid out as the players sit. */
import { VULNERABILITY_NAMES } from "@/lib/bridge/board";
import { type Card, rankOf, SUIT_SYMBOLS, suitOf, SUITS } from "@/lib/bridge/card";
import { STRAIN_SYMBOLS, STRAINS } from "@/lib/bridge/contract";
import type { DoubleDummy, HandRecord } from "@/lib/bridge/deal";
import { showScore } from "@/lib/bridge/score";
import { SEAT_NAMES } from "@/lib/bridge/seat";

const INDENT = 16;

function handLines(hand: Card[]): string[] {
  return SUITS.map((suit) => {
    const ranks = hand.filter((card) => suitOf(card) === suit).map(rankOf);
    return `${SUIT_SYMBOLS[suit]} ${ranks.join("").replace("T", "10") || "—"}`;
  });
}

function trickLines(doubleDummy: DoubleDummy): string[] {
  const row = (title: string, cells: (string | number)[]): string =>
    title.padEnd(6) + cells.map((cell) => String(cell).padStart(4)).join("");
  return [
    row(
      "Tricks",
      STRAINS.map((strain) => STRAIN_SYMBOLS[strain]),
    ),
    ...(["N", "S", "E", "W"] as const).map((seat) =>
      row(
        SEAT_NAMES[seat],
        STRAINS.map((strain) => doubleDummy[seat][strain] ?? "<7"),
      ),
    ),
  ];
}

export function showHandRecord({
  board,
  dealer,
  vulnerable,
  deal,
  doubleDummy,
  par,
}: HandRecord): string {
  const centered = (hand: Card[]): string[] =>
    handLines(hand).map((line) => " ".repeat(INDENT) + line);
  const east = handLines(deal.E);
  const contract = par?.contract ? ` (${par.contract})` : "";
  return [
    `Board ${board}. ${SEAT_NAMES[dealer]} deals. ${VULNERABILITY_NAMES[vulnerable]}.`,
    ...centered(deal.N),
    ...handLines(deal.W).map((line, suit) => line.padEnd(2 * INDENT) + east[suit]),
    ...centered(deal.S),
    ...(doubleDummy ? trickLines(doubleDummy) : []),
    ...(par ? [`Par: ${showScore(par.nsScore)} to North-South${contract}`] : []),
  ].join("\n");
}
