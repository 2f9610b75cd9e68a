/** One step in a call's life, as a device sends it. */
import { z } from "zod";
import { tableResultSchema } from "@/lib/bridge/result-schema";
import type { CallStatus } from "./status";

export const MAX_NOTE = 1000;
const MAX_FACTS = 50_000;

const id = z.string().regex(/^[\w.:-]{1,100}$/, "That is not a valid id.");

/** PostgreSQL cannot store a NUL or half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Cs}]/u;

const note = z
  .string()
  .trim()
  .max(MAX_NOTE, `Keep the note to ${MAX_NOTE} characters or fewer.`)
  .refine((text) => !UNSTORABLE.test(text), "The note has a character that cannot be stored.");

function isStorable(value: unknown, depth: number = 0): boolean {
  if (typeof value === "string") return !UNSTORABLE.test(value);
  if (typeof value !== "object" || value === null) return true;
  const parts: unknown[] = Object.entries(value).flat();
  return depth < 12 && parts.every((part) => isStorable(part, depth + 1));
}

const facts = z
  .record(z.string(), z.unknown())
  .refine(
    (given) => isStorable(given) && JSON.stringify(given).length <= MAX_FACTS,
    "The facts are too long, or have a character that cannot be stored.",
  );

const event = z.object({
  /** Made by the device: sending the same one again changes nothing. */
  id,
  callId: id,
  /** The call's last step that the device had seen. Null opens the call. */
  baseId: id.nullable().default(null),
});

/** The entry for the board that the device had seen, so that a newer one is never overwritten. */
const entryId = id.nullable().default(null);

export const callEventSchema = z.discriminatedUnion("action", [
  event.extend({ action: z.literal("call"), seatingId: id.nullable().default(null) }),
  event.extend({
    action: z.literal("rule"),
    seatingId: id.nullable().default(null),
    entryId,
    /** The board and contestants that the device was showing, which a repair may have changed. */
    seen: z.object({ board: z.int(), ns: z.string(), ew: z.string() }).optional(),
    facts,
    /** For a fouled board: the other tables that played this version. */
    alsoAt: z.array(id).max(500).default([]),
    note: note.default(""),
  }),
  event.extend({ action: z.literal("withdraw"), note: note.default("") }),
  event.extend({ action: z.literal("appeal"), note: note.min(1, "Say why the ruling is wrong.") }),
  event.extend({ action: z.literal("uphold"), note: note.min(1, "Give the players your reason.") }),
  event.extend({
    action: z.literal("request"),
    seatingId: id,
    note: note.min(1, "Say what the result should be."),
  }),
  event.extend({
    action: z.literal("correct"),
    entryId,
    result: tableResultSchema,
    rulings: z.enum(["keep", "withdraw"]).optional(),
    note: note.default(""),
  }),
]);

export type CallEventInput = z.input<typeof callEventSchema>;
export type CallEvent = z.output<typeof callEventSchema>;
export type EventOf<Action extends CallEvent["action"]> = Extract<CallEvent, { action: Action }>;

export interface CallReceipt {
  id: string;
  callId: string;
  status: CallStatus;
}
