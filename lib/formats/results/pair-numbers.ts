/** Works out whether the 3 who sat North-South and the 3 who sat East-West are one pair or two. */
import type { Side } from "@/lib/bridge/seat";
import type { Source } from "./source";

interface Meeting {
  board: number;
  ns: string;
  ew: string;
  absent?: Side;
}

/** `01`, `1.0` and `1` are one pair, and so are `1 ns` and `1NS`. Names keep their capitals. */
export function normalPairNumber(text: string): string {
  if (/^[1-9]\d*$/.test(text)) return text;
  const match = /^0*(\d{1,9})(?:[.,]0+)?[ -]?(NS|EW)?$/i.exec(text);
  return match ? `${match[1]}${match[2]?.toUpperCase() ?? ""}` : text;
}

/**
 * The numbers, in lower case, that need `NS` or `EW` to name a pair. A number seen both ways on
 * one board is two pairs. Where that is the rule, as in a Mitchell, it holds for every number,
 * including two pairs that happen to have no board in common.
 */
export function numbersNeedingDirection(meetings: Meeting[], source: Source): Set<string> {
  const seen = new Map<string, { ns: Set<number>; ew: Set<number> }>();
  const boardsOf = (number: string): { ns: Set<number>; ew: Set<number> } => {
    const key = number.toLowerCase();
    let boards = seen.get(key);
    if (!boards) seen.set(key, (boards = { ns: new Set(), ew: new Set() }));
    return boards;
  };
  for (const { board, ns, ew, absent } of meetings) {
    if (absent !== "NS") boardsOf(ns).ns.add(board);
    if (absent !== "EW") boardsOf(ew).ew.add(board);
  }

  const bothWays = [...seen].filter(([, { ns, ew }]) => ns.size > 0 && ew.size > 0);
  const clashes = new Map<string, number>();
  for (const [number, { ns, ew }] of bothWays) {
    const board = [...ns].find((played) => ew.has(played));
    if (board !== undefined) clashes.set(number, board);
  }

  const isTheRule = clashes.size * 2 > bothWays.length;
  if (isTheRule && bothWays.length * 2 >= seen.size) return new Set(seen.keys());
  for (const [number, board] of clashes) {
    source.warn(
      null,
      `pair ${number} sits both ways on board ${board}, so it is read as two pairs; check for a mistyped number`,
    );
  }
  return new Set(clashes.keys());
}
