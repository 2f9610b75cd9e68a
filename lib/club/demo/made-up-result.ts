/** A believable table result for a deal: the stronger side declares, about as high as its cards allow. */
import { type Card, rankOf, suitOf, SUITS } from "@/lib/bridge/card";
import type { Level, Strain } from "@/lib/bridge/contract";
import type { Deal } from "@/lib/bridge/deal";
import type { TableResult } from "@/lib/bridge/result";
import { partnerOf, type Seat, seatAfter } from "@/lib/bridge/seat";
import type { Random } from "@/lib/movement/random";

function highCardPoints(cards: Card[]): number {
  return cards.reduce((sum, card) => sum + "JQKA".indexOf(rankOf(card)) + 1, 0);
}

/** The longest fit, a major for choice. Without eight in a major or nine in a minor, notrump. */
function bestStrain(cards: Card[], random: Random): { strain: Strain; trumps: number } {
  const fits = SUITS.map((strain) => {
    const trumps = cards.filter((card) => suitOf(card) === strain).length;
    return { strain, trumps, worth: trumps - ("SH".includes(strain) ? 0 : 1.2) };
  });
  const [best] = fits.sort((a, b) => b.worth - a.worth);
  return best && best.worth > 7.5 && random() < 0.88 ? best : { strain: "NT", trumps: 7.4 };
}

function levelFor(strain: Strain, hoped: number): Level {
  const game = { NT: 9, S: 10, H: 10, D: 11, C: 11 }[strain];
  if (hoped >= 12.5) return 6;
  if (hoped >= game - 0.3) return (game - 6) as Level;
  const lowest = strain === "NT" ? 1 : 2;
  return Math.min(game - 7, Math.max(lowest, Math.round(hoped - 6.6))) as Level;
}

/** `edge` is how many tricks better North-South play than East-West, on average. */
export function madeUpResult(deal: Deal, edge: number, random: Random): TableResult {
  const spread = (): number => random() + random() - 1;
  const northSouth = highCardPoints([...deal.N, ...deal.S]) + 2.5 * spread() >= 20;
  const first: Seat = northSouth ? "N" : "E";
  const second = partnerOf(first);
  const lean = highCardPoints(deal[first]) - highCardPoints(deal[second]) + 4 * spread();
  const declarer = lean >= 0 ? first : second;

  const cards = [...deal[first], ...deal[second]];
  const { strain, trumps } = bestStrain(cards, random);
  const expected = 7.4 + 0.42 * (highCardPoints(cards) - 20) + 0.75 * (trumps - 8);
  const level = levelFor(strain, expected + spread());
  const played = expected + 1.3 * spread() + (northSouth ? edge : -edge);
  const tricks = Math.min(13, Math.max(3, Math.round(played)));
  const risk = tricks < level + 5 && random() < 0.25 ? "X" : "";
  const lead = deal[seatAfter(declarer)][Math.floor(random() * 13)];
  return { kind: "played", contract: { level, strain, risk }, declarer, tricks, lead };
}
