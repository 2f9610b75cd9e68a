/** Picks the largest type at which the flyer's longer month fits one page, Letter or A4. */
import type { GameDetails } from "@/lib/club/games/state";

/** In points: the height left for games on Letter, and the width of a column on A4. */
const HEIGHT = 440;
const WIDTH = 250;
/** In ems of the type being tried. These follow flyer.css, erring on the roomy side. */
const BESIDE_NAME = 7.5;
const LETTER = 0.56;
const LINE = 1.2;
const SMALL = 0.85;
const PADDING = 0.5;

const SIZES = [14, 13, 12, 11, 10, 9, 8, 7, 6];

export interface FlyerLine {
  game: GameDetails;
  name: string;
  /** A smaller line below the name. */
  detail: string;
  /** Given only where it is not the usual one. */
  time: string;
}

function heightOf({ name, detail, time }: FlyerLine, size: number): number {
  const letters = (WIDTH / size - BESIDE_NAME) / LETTER;
  const nameLines = Math.ceil((name.length + time.length) / letters);
  const detailLines = Math.ceil((detail.length * SMALL) / letters);
  return size * (PADDING + LINE * (nameLines + SMALL * detailLines));
}

/** Null when even the smallest would run on to a second page. */
export function typeSize(months: FlyerLine[][]): number | null {
  const fits = (size: number): boolean =>
    months.every((lines) => lines.reduce((sum, line) => sum + heightOf(line, size), 0) <= HEIGHT);
  return SIZES.find(fits) ?? null;
}
