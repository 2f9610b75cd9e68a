/** What first place in a contest is worth. Every other place is a share of it. */
import type { Contest } from "./contest";
import type { Rating } from "./ratings";
import type { ConstantKey } from "./table";
import { roundAward, showFactor, type Working } from "./working";

export interface Occasion {
  rating: Rating;
  /** Rounds times boards a round. A sit-out does not reduce it. */
  boards: number;
  /** Null where the date is unknown, which is taken as today's rules. */
  year: number | null;
  /** The game's own limit, which is its top strat's. */
  limit: number | null;
}

const NEWCOMER_LIMIT = 20;

function rateKey(limit: number | null): ConstantKey {
  if (limit === null) return "rate.open";
  if (limit <= 5) return "rate.5";
  if (limit <= 10) return "rate.10";
  if (limit <= NEWCOMER_LIMIT) return "rate.20";
  if (limit < 200) return "rate.100";
  return limit === 200 ? "rate.200" : "rate.limited";
}

function capKey(limit: number | null): ConstantKey {
  if (limit === null) return "cap.open";
  return limit <= NEWCOMER_LIMIT ? "cap.newcomer" : "cap.limited";
}

function describeLimit(limit: number | null): string {
  return limit === null ? "open" : `under ${limit} masterpoints`;
}

function clubFirst({ limit, size, tables, concurrentTables }: Contest, working: Working): number {
  const rate = working.use(rateKey(limit));
  const added = concurrentTables * Math.round(size / tables);
  const amount = roundAward(rate * (size + added));
  const counted =
    added > 0 ? `(${size} pairs + ${added} from the game alongside)` : `${size} pairs`;
  working.say(
    `First place is ${counted} × ${rate} (${describeLimit(limit)}) = ${amount.toFixed(2)}.`,
  );
  if (amount <= working.peek(capKey(limit))) return amount;
  const cap = working.use(capKey(limit));
  working.say(`That is capped at ${cap.toFixed(2)}.`);
  return cap;
}

function sizeFactor(tables: number, working: Working): number {
  const divisor = working.use("size.divisor");
  if (tables > divisor) return Math.log10(tables / working.use("size.largeDivisor"));
  return (tables + working.use("size.added")) / divisor;
}

function limitFactor(limit: number | null, rating: Rating, working: Working): number {
  if (limit === null) return 1;
  if (rating.clubScale) return working.use(rateKey(limit)) / working.use("rate.open");
  if (limit <= 50) return working.use("limit.50");
  if (limit <= 100) return working.use("limit.100");
  if (limit >= 2500) return working.use("limit.2500");
  if (limit < 200 || limit > 1250) working.doubt(`the factor for a limit of ${limit}`);
  return Math.log10(limit) / working.use("limit.divisor");
}

function specialFirst(
  contest: Contest,
  rating: Rating,
  key: ConstantKey,
  working: Working,
): number {
  const { scope, limit } = contest;
  const tables = contest.tables + (scope === "overall" ? contest.concurrentTables : 0);
  const factors: [number, string][] = [
    [sizeFactor(tables, working), `for ${tables} tables`],
    [working.use(key), rating.name],
  ];
  if (limit !== null) factors.push([limitFactor(limit, rating, working), describeLimit(limit)]);
  if (scope === "section") factors.push([working.use("section.special"), "a section award"]);
  const amount = roundAward(factors.reduce((product, [factor]) => product * factor, 1));
  const product = factors.map(([factor, why]) => `${showFactor(factor)} (${why})`).join(" × ");
  working.say(`First place is ${product} = ${amount.toFixed(2)}.`);
  return amount;
}

function boardsFactor({ rating, boards, year, limit }: Occasion, working: Working): number {
  const full = working.use("boards.full");
  if (boards < full) {
    return limit !== null && limit <= NEWCOMER_LIMIT ? 1 : working.use("boards.short");
  }
  const applies = !rating.factor && (year === null || year >= working.peek("boards.since"));
  return applies && boards > full ? Math.min(boards / full, working.use("boards.most")) : 1;
}

export function firstPlace(contest: Contest, occasion: Occasion, working: Working): number {
  const { rating } = occasion;
  const base =
    !rating.factor || (rating.clubScale && contest.scope === "section")
      ? clubFirst(contest, working)
      : specialFirst(contest, rating, rating.factor, working);
  const factor = boardsFactor(occasion, working);
  if (factor === 1) return base;
  const amount = roundAward(base * factor);
  working.say(
    `A game of ${occasion.boards} boards pays ${showFactor(factor)} times that: ${amount.toFixed(2)}.`,
  );
  return amount;
}
