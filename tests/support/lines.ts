/** Lines of a game for unit tests, with results typed as on a traveler. */
import { vulnerabilityOf } from "@/lib/bridge/board";
import { readTypedResult } from "@/lib/games/typed-result";

export function line(board, ns, ew, typed = "", more = {}) {
  const result = typed ? readTypedResult(typed, vulnerabilityOf(board)) : null;
  const place = { section: "A", round: 1, table: 1 };
  return { id: `${board}-${ns}`, board, ns, ew, ...place, result, rulings: [], ...more };
}

/** Three tables and three rounds of two boards. East-West move up, and the boards down. */
export function mitchell(typedAt = (_table, _round, _board) => "") {
  return [1, 2, 3].flatMap((round) =>
    [1, 2, 3].flatMap((table) =>
      [1, 2].map((nth) => {
        const board = 2 * ((table + round - 2) % 3) + nth;
        const ew = `E${((table - round + 3) % 3) + 1}`;
        return line(board, `N${table}`, ew, typedAt(table, round, nth), { round, table });
      }),
    ),
  );
}
