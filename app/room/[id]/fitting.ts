export const TABLE =
  "w-full text-left [&_td]:px-[0.4em] [&_td]:py-[0.2em] [&_th]:px-[0.4em] [&_tbody_tr]:border-t [&_tr]:border-line";

/** More rows than this are set smaller, to stay on one screen. */
const ROWS_AT_FULL_SIZE = 9;

export function fitting(rows: number): { fontSize: string } {
  return { fontSize: `max(1rem, ${Math.min(1, ROWS_AT_FULL_SIZE / rows)}em)` };
}
