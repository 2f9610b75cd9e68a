/** What the routes under /api/v1 answer with. Fields may be added, but none renamed or dropped. */
import { z } from "zod";
import { METHODS, RULE_SETS } from "@/lib/games/plan";

const figure = z.number().nullable();
const status = z.enum(["scheduled", "playing", "finished", "published", "cancelled"]);

export const games = z.looseObject({
  games: z.array(
    z.looseObject({
      id: z.string(),
      date: z.iso.date(),
      time: z.string().describe("HH:MM on the club's clock"),
      title: z.string(),
      fee: z.int().nullable().describe("Cents a player"),
      status: status.describe("A day with no game is a cancelled one"),
      url: z.string().describe("The path of the game's page"),
      visitorFee: z.int().nullable(),
      currency: z.string().describe("ISO 4217"),
      format: z.string(),
      kind: z.string(),
      venue: z.string(),
      note: z.string(),
      cancelReason: z.string().nullable(),
      scored: z.boolean().describe("False for a lesson or a party, which stays scheduled"),
      course: z
        .looseObject({ id: z.string(), fee: z.int().nullable(), visitorFee: z.int().nullable() })
        .nullable()
        .describe("On a class of a course, whose fee is paid once. The class has none of its own"),
    }),
  ),
});

const line = z.looseObject({
  ns: z.string(),
  ew: z.string(),
  nsScore: figure.describe("Null for an average, a split or weighted score, or no result"),
  nsPoints: figure,
  ewPoints: figure,
  ruling: z.string().optional(),
});

const standing = z.looseObject({
  pair: z.string().describe("A pair's or a team's label, unique in the event"),
  names: z.array(z.string()),
  points: z.number().describe("Matchpoints, IMPs or victory points"),
  percent: figure,
  place: figure,
  masterpoints: figure,
  acrossClubs: z
    .looseObject({ points: z.number(), percent: figure, place: figure, masterpoints: figure })
    .optional()
    .describe("The finish in a field of several clubs, as in a STaC"),
});

export const results = z.looseObject({
  events: z.array(
    z.looseObject({
      name: z.string(),
      method: z.enum(METHODS),
      rules: z.enum(RULE_SETS),
      boards: z.array(z.looseObject({ board: z.int(), lines: z.array(line) })),
      standings: z.array(standing),
    }),
  ),
  rulings: z.array(
    z.looseObject({
      id: z.string(),
      kind: z.string(),
      board: z.int(),
      ns: z.string(),
      ew: z.string(),
      laws: z.array(z.string()),
      explanation: z.string(),
      overtaken: z.boolean().describe("The table result was corrected after the ruling"),
      overridden: z.boolean().describe("Its score does not count, because another ruling's does"),
      decidedBy: z
        .string()
        .nullable()
        .describe("The call that overrides it, or was joined with it"),
      url: z.string().describe("The path of the page that explains it"),
    }),
  ),
  status,
  publication: z.int().nullable().describe("Null while the results are provisional"),
  hiddenBoards: z.array(z.int()).describe("Boards that the caller may not see yet"),
});

const publicationWaits = z
  .literal(true)
  .optional()
  .describe("Saved, but a director must agree to other figures that move before it is published");

export const entryReceipt = z.looseObject({
  id: z.string(),
  status: z.enum(["accepted", "agreed", "held"]).describe("A held entry waits for the director"),
  heldReason: z.string().nullable(),
  publicationWaits,
});

export const callReceipt = z.looseObject({
  id: z.string(),
  callId: z.string(),
  status: z.string(),
  publicationWaits,
});

export const nameReceipt = z.looseObject({
  contestantId: z.string().nullable().describe("Null if a table's pair had its names already"),
  publicationWaits,
});

export const moneyReceipt = z.looseObject({ recorded: z.boolean().describe("False for a repeat") });

export const screen = z.looseObject({ gameId: z.string(), version: z.int() });

export const seatings = screen.extend({
  lines: z.array(
    z.looseObject({
      id: z.string().describe("The seatingId of an entry or a call"),
      board: z.int(),
      ns: z.string(),
      ew: z.string(),
      entryId: z.string().nullable().describe("The baseId of a correction"),
    }),
  ),
});

export const anyObject = z.looseObject({});

export const failure = z.object({
  error: z.string().describe("One plain sentence"),
  code: z.string(),
});
