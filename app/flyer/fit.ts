/** Picks the largest type at which the flyer's longer month fits one page, Letter or A4. */
import type { GameDetails } from "@/lib/club/games/state";

/** In points: the height left for games on Letter, and the width of a column on A4. */
const HEIGHT = 440;
const WIDTH = 250;
/** In ems of the type being tried. These follow flyer.css, erring on the roomy side. */
const BESIDE_NAME = 7.5;
const LETTER = 0.56;
const SMALL_LETTER = 0.43;
const LINE = 1.2;
const SMALL = 0.85;
const PADDING = 0.5;

const ROOMY_SIZES = [14, 13, 12, 11];
const TIGHT_SIZES = [12, 11, 10, 9, 8, 7, 6];

export interface FlyerLine {
  game: GameDetails;
  name: string;
  /** The rest of a special game's name: "District STaC" after "Open Pairs". */
  special: string;
  /** A smaller line below the name. */
  detail: string;
  /** Given only where it is not the usual one. */
  time: string;
}

export interface Fit {
  /** In points. */
  size: number;
  /** Rows are of one height, with the special name and the time below the name. */
  roomy: boolean;
}

function heightOf({ name, special, detail, time }: FlyerLine, { size, roomy }: Fit): number {
  const width = WIDTH / size - BESIDE_NAME;
  const lines = (text: string, letter: number): number =>
    Math.ceil((text.trim().length * letter) / width);
  const named = roomy
    ? lines(name, LETTER) + SMALL * (lines(special, SMALL * LETTER) + lines(time, SMALL_LETTER))
    : lines(`${name} ${special} ${time}`, LETTER);
  return size * (PADDING + LINE * (named + SMALL * lines(detail, SMALL_LETTER)));
}

/** Null when even the smallest type would run on to a second page. */
export function fitToPage(months: FlyerLine[][]): Fit | null {
  const fits = (fit: Fit): boolean => {
    const tallest = Math.max(0, ...months.flat().map((line) => heightOf(line, fit)));
    const total = (lines: FlyerLine[]): number =>
      lines.reduce((sum, line) => sum + (fit.roomy ? tallest : heightOf(line, fit)), 0);
    return months.every((lines) => total(lines) <= HEIGHT);
  };
  const choices = [
    ...ROOMY_SIZES.map((size) => ({ size, roomy: true })),
    ...TIGHT_SIZES.map((size) => ({ size, roomy: false })),
  ];
  return choices.find(fits) ?? null;
}
