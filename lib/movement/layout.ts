/** The skeleton of a movement: who meets whom on which set of boards. Everything counts from 1. */

export interface LayoutRow {
  round: number;
  table: number;
  ns: number;
  ew: number;
  set: number;
}

export interface Layout {
  /** Names the construction, such as `skip` or `howell`. */
  family: string;
  name: string;
  /** With North-South numbered from 1 and East-West after them, the first East-West number. */
  firstEastWest: number | null;
  /** The pair that is not there. Whoever is due to meet it sits out. */
  phantom: number | null;
  /** How many copies of the boards the club must make. */
  copies: number;
  sittings: LayoutRow[];
  notes: string[];
  /** The sentences in `notes` that stop being true when another pair comes. */
  sitOutSentences?: string[];
}

export function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** 0, 1, ... count - 1. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Builds sittings from a formula in which rounds, tables, pairs and sets count from 0. */
export function rowsBy(
  rounds: number,
  tables: number,
  formula: (round: number, table: number) => { ns: number; ew: number; set: number },
): LayoutRow[] {
  return range(rounds).flatMap((round) =>
    range(tables).map((table) => {
      const { ns, ew, set } = formula(round, table);
      return { round: round + 1, table: table + 1, ns: ns + 1, ew: ew + 1, set: set + 1 };
    }),
  );
}

export function isPlayed(row: LayoutRow, phantom: number | null): boolean {
  return row.ns !== phantom && row.ew !== phantom;
}

export function playedRows(layout: Layout): LayoutRow[] {
  return layout.sittings.filter((row) => isPlayed(row, layout.phantom));
}

/** Arrow-switches the played sittings marked true, which are in the order of `playedSittings`. */
export function withSwitches(layout: Layout, switches: readonly boolean[]): Layout {
  const chosen = new Set(playedRows(layout).filter((_, index) => switches[index]));
  return {
    ...layout,
    sittings: layout.sittings.map((row) =>
      chosen.has(row) ? { ...row, ns: row.ew, ew: row.ns } : row,
    ),
  };
}
