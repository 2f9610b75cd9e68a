/** The club's own figures as they are stored. */
import { z } from "zod";

export const rates = z.object({
  tableFee: z.number(),
  shortTableFee: z.number(),
  gameFee: z.number(),
  usualCosts: z.number(),
  fundFees: z.record(z.string(), z.number()),
});

const constantKey = z.enum([
  "rate.open",
  "rate.limited",
  "rate.200",
  "rate.100",
  "rate.20",
  "rate.10",
  "rate.5",
  "cap.open",
  "cap.limited",
  "cap.newcomer",
  "boards.full",
  "boards.fewest",
  "boards.short",
  "boards.most",
  "boards.since",
  "section.depth",
  "section.second",
  "section.third",
  "section.fourth",
  "section.special",
  "section.fewest",
  "game.fewest",
  "overall.step",
  "overall.tables3",
  "overall.tables4",
  "overall.tables5",
  "overall.tables6",
  "size.added",
  "size.divisor",
  "size.largeDivisor",
  "limit.divisor",
  "limit.2500",
  "limit.100",
  "limit.50",
  "rating.club-championship",
  "rating.grass-roots",
  "rating.membership",
  "rating.stac",
  "rating.acbl-wide-charity",
  "rating.nap-club",
]);

export const constants = z.partialRecord(
  constantKey,
  z.object({ value: z.number(), confirmed: z.boolean() }),
);
