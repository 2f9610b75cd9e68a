/** A club's own movement as it is stored. */
import { z } from "zod";
import { side } from "./bridge";

export const sitOut = z.object({
  round: z.number(),
  table: z.number(),
  pair: z.string(),
  side,
  boards: z.array(z.number()),
});

const pair = z.object({
  label: z.string(),
  direction: side.nullable(),
  table: z.number(),
  side,
  stationary: z.boolean(),
  boards: z.number(),
});

const seat = z.object({
  round: z.number(),
  table: z.number(),
  ns: z.string(),
  ew: z.string(),
  boards: z.array(z.number()),
});

export const movement = z.object({
  id: z.string(),
  name: z.string(),
  winners: z.literal([1, 2]),
  tables: z.number(),
  rounds: z.number(),
  boardsPerRound: z.number(),
  boardsInPlay: z.number(),
  copies: z.number(),
  fairness: z.number(),
  pairs: z.array(pair),
  seats: z.array(seat),
  sitOuts: z.array(sitOut),
  notes: z.array(z.string()),
  sitOutSentences: z.array(z.string()).optional(),
});
