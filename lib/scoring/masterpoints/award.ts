/** The masterpoints for one place in one contest, with the steps that led there. */
import { ordinal, type Place } from "../places";
import type { Contest } from "./contest";
import { firstPlace, type Occasion } from "./first-place";
import type { MasterpointTable } from "./table";
import { roundAward, Working } from "./working";

export interface Estimate {
  amount: number;
  working: string[];
}

const SMALLEST_AWARD = 0.01;

function shareOfFirst(place: number, scope: Contest["scope"], working: Working): number {
  if (place === 1) return 1;
  if (scope === "overall") return working.use("overall.step") ** (place - 1);
  const key = (["section.second", "section.third", "section.fourth"] as const)[place - 2];
  return key ? working.use(key) : 1 / place;
}

/** For a place that counts. A tie reaching past the last such place still shares the full scale. */
export function estimateAward(
  { place, lastPlace }: Place,
  contest: Contest,
  occasion: Occasion,
  table: MasterpointTable,
): Estimate {
  const working = new Working(table);
  const first = firstPlace(contest, occasion, working);
  const tied = lastPlace - place + 1;
  let total = 0;
  for (let each = place; each <= lastPlace; each++) {
    total += roundAward(first * shareOfFirst(each, contest.scope, working));
  }
  const amount = Math.max(roundAward(total / tied), SMALLEST_AWARD);

  if (tied > 1) {
    working.say(
      `Places ${place} to ${lastPlace} are worth ${total.toFixed(2)} together, ` +
        `shared ${tied} ways: ${amount.toFixed(2)}.`,
    );
  } else if (place > 1) {
    const percent = Number((100 * shareOfFirst(place, contest.scope, working)).toFixed(1));
    working.say(`${ordinal(place)} place gets ${percent}% of first: ${amount.toFixed(2)}.`);
  }
  return { amount, working: working.lines() };
}
