/** Every layout there is for a number of pairs and rounds. */
import { foundDesign } from "./found";
import { howellFrom, randomStart, smallHowell } from "./howell";
import { type Layout, playedRows, range, withSwitches } from "./layout";
import { hesitationMitchell, mitchell, relayMitchell, webMitchell } from "./mitchell";
import { seededRandom } from "./random";
import { withRover } from "./rover";
import { bestRoundsToSwitch, qcOf, searchSwitches, switchLastRounds } from "./switches";
import { nameRuns } from "./wording";

/** Steps times pairs, for a size with no stored design: a few hundredths of a second. */
const SEARCH_EFFORT = 1_500_000;

function mitchells(tables: number, rounds: number): Layout[] {
  return [mitchell, relayMitchell, webMitchell].flatMap((build) => build(tables, rounds) ?? []);
}

/** The phantom is a stationary pair, so one table is never used and nobody waits at it. */
export function withPhantom(layout: Layout, pairs: number): Layout {
  if (pairs % 2 === 0) return layout;
  const tables = (pairs + 1) / 2;
  if (layout.family === "howell") return { ...layout, phantom: 2 * tables };
  return { ...layout, phantom: layout.family === "hesitation" ? 1 : tables };
}

/** Layouts in which nobody changes direction. */
export function twoWinnerLayouts(pairs: number, rounds: number): Layout[] {
  const full = mitchells(Math.ceil(pairs / 2), rounds).map((each) => withPhantom(each, pairs));
  if (pairs % 2 === 0) return full;
  const roving = mitchells((pairs - 1) / 2, rounds).flatMap((each) => withRover(each) ?? []);
  return [...full, ...roving];
}

function howell(pairs: number, rounds: number): Layout | null {
  const tables = Math.ceil(pairs / 2);
  if (tables <= 3) return smallHowell(tables, rounds);
  // One round more than tables is the hesitation Mitchell, which is easier to follow.
  if (rounds <= tables + 1) return null;
  const start =
    foundDesign("howell", pairs, rounds)?.start ?? randomStart(tables, rounds, seededRandom(pairs));
  return start && howellFrom(start, rounds);
}

/** Layouts that can give one winner, before any table is switched. */
export function unswitchedLayouts(pairs: number, rounds: number): Layout[] {
  const mixed = [howell(pairs, rounds), hesitationMitchell(Math.ceil(pairs / 2), rounds)];
  return [
    ...mixed.flatMap((layout) => (layout ? withPhantom(layout, pairs) : [])),
    ...twoWinnerLayouts(pairs, rounds),
  ];
}

function quickSwitches(layout: Layout, pairs: number): boolean[] {
  const steps = Math.min(SEARCH_EFFORT / pairs, 500 * playedRows(layout).length);
  return searchSwitches(layout, steps, seededRandom(pairs));
}

/**
 * The layout with the best switches known, table by table. A Mitchell also comes with whole
 * rounds switched, which is easier to announce, and only that way when it is just as fair.
 */
export function oneWinnerLayouts(layout: Layout, pairs: number, rounds: number): Layout[] {
  const switches = foundDesign(layout.family, pairs, rounds)?.switches;
  const tuned = withSwitches(layout, switches ?? quickSwitches(layout, pairs));
  if (layout.family === "howell") return [tuned];

  const count = bestRoundsToSwitch(layout);
  const last = nameRuns(
    "round",
    range(count).map((index) => rounds - index),
  );
  const simple: Layout = {
    ...switchLastRounds(layout, count),
    family: `${layout.family}-switched`,
    name: `${layout.name}, arrow-switched`,
    notes: [
      ...layout.notes,
      `Arrow switch ${last}: at every table the two pairs trade directions.`,
    ],
  };
  if (qcOf(simple) >= qcOf(tuned)) return [simple];
  const note = "Some tables arrow switch in some rounds. Check the table card every round.";
  return [{ ...tuned, name: `${layout.name}, balanced`, notes: [...layout.notes, note] }, simple];
}

/** A half-table Howell that keeps its stationary seat, by leaving a moving pair's seat empty. */
export function withMovingPhantom(layout: Layout, pairs: number, rounds: number): Layout {
  const moved = { ...layout, family: `${layout.family}-stationary`, phantom: rounds };
  return withSwitches(moved, quickSwitches(moved, pairs));
}
