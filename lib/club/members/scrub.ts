/** Takes a person's name and contacts out of the text that personal-data.ts declares as typed. */
import type { Member, Tx } from "@/lib/db/client";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import type { Contestant, Plan } from "@/lib/games/plan";
import { wordsOf } from "@/lib/names/phrases";
import { JSON_COLUMNS, STORED } from "@/lib/stored/columns";
import type { Format } from "@/lib/stored/format";
import { type Rewrite, rewriteAt } from "@/lib/stored/rewrite";
import { fromJson } from "../json";
import { QUOTING, type TextColumn, TYPED, type TypedColumn } from "./personal-data";
import { type Circles, type Traces, tracesOf } from "./traces";

type Row = Record<string, unknown>;

interface Found {
  /** The row's `ctid`, which serves whatever its key is. */
  at: string;
  row: Row;
}

/** A typed text before and after, and the call or game whose other rows may quote it. */
interface Edit {
  scope: unknown;
  was: string;
  now: string;
}

function findRows(tx: Tx, table: string, test: string, value: unknown): Promise<Found[]> {
  return tx.$queryRawUnsafe(
    `SELECT ctid::text AS at, to_jsonb(found) AS row FROM "${table}" found WHERE ${test} FOR UPDATE`,
    value,
  );
}

async function rewriteRow(
  tx: Tx,
  { table, column, paths = () => [""] }: TextColumn,
  { at, row }: Found,
  rewrite: Rewrite,
): Promise<void> {
  if (row[column] === null) return;
  const format = (JSON_COLUMNS as Record<string, unknown>)[`${table}.${column}`] as
    Format<unknown> | undefined;
  const value = format ? format.read(row[column]) : row[column];
  const clean = paths(value).reduce((soFar, path) => rewriteAt(soFar, path, rewrite), value);
  if (isDeepEqual(clean, value)) return;
  await tx.$executeRawUnsafe(
    `UPDATE "${table}" SET "${column}" =
       (jsonb_populate_record(NULL::"${table}", $1::text::jsonb))."${column}"
     WHERE ctid = $2::tid`,
    JSON.stringify({ [column]: format ? format.write(clean) : clean }),
    at,
  );
}

function membersOf(contestants: Pick<Contestant, "players">[]): string[] {
  return contestants.flatMap(({ players }) => players.flatMap(({ memberId }) => memberId ?? []));
}

async function planOf(tx: Tx, gameId: unknown): Promise<Pick<Plan, "contestants" | "seatings">> {
  const where = { gameId: String(gameId) };
  const revision = await tx.planRevision.findFirst({ where, orderBy: { number: "desc" } });
  return revision ? fromJson(STORED.plan, revision.plan) : { contestants: [], seatings: [] };
}

async function circlesOf(
  tx: Tx,
  { about }: TypedColumn,
  row: Row,
  traces: Traces,
): Promise<Circles | null> {
  if (typeof about !== "string") return [about.map((column) => String(row[column]))];
  if (about === "call") {
    const call = await tx.call.findUniqueOrThrow({ where: { id: String(row.callId) } });
    const { contestants, seatings } = await planOf(tx, call.gameId);
    const seating = seatings.find(({ id }) => id === call.seatingId);
    const atTable = contestants.filter(({ id }) => id === seating?.ns || id === seating?.ew);
    return [membersOf(atTable), membersOf(contestants)];
  }
  const playing = membersOf((await planOf(tx, row.gameId)).contestants);
  if (about === "game") return [playing];
  return playing.some((id) => traces.ids.includes(id)) ? null : [];
}

function isContestant(holder: unknown): holder is Pick<Contestant, "players"> {
  return typeof holder === "object" && holder !== null && "players" in holder;
}

async function scrubTyped(tx: Tx, traces: Traces): Promise<Edit[]> {
  // The database only narrows the search, and may not know the case of an accented letter.
  const likely = traces.phrases
    .map((phrase) =>
      wordsOf(phrase)
        .join(".{0,6}")
        .replace(/[^ -~]+/g, ".{1,20}"),
    )
    .filter(Boolean)
    .join("|");
  const edits: Edit[] = [];
  for (const typed of likely ? TYPED : []) {
    for (const found of await findRows(tx, typed.table, `"${typed.column}"::text ~* $1`, likely)) {
      const circles = await circlesOf(tx, typed, found.row, traces);
      await rewriteRow(tx, typed, found, (was, holder) => {
        const own = isContestant(holder) ? [membersOf([holder])] : [];
        const now = traces.remove(was, circles && [...own, ...circles]);
        if (now !== was && typed.quotedIn)
          edits.push({ scope: found.row[typed.quotedIn], was, now });
        return now;
      });
    }
  }
  return edits;
}

/** A quotation may have lost its last period to a citation of the Law. */
function asQuoted(text: string): string {
  return text.trim().replace(/\.$/, "");
}

async function scrubQuotations(tx: Tx, edits: Edit[]): Promise<void> {
  const scopes = [...new Set(edits.map(({ scope }) => scope))];
  const longestFirst = edits.toSorted((a, b) => b.was.length - a.was.length);
  for (const quoting of scopes.length > 0 ? QUOTING : []) {
    for (const found of await findRows(tx, quoting.table, `"${quoting.scope}" = ANY($1)`, scopes)) {
      const here = longestFirst.filter(({ scope }) => scope === found.row[quoting.scope]);
      await rewriteRow(tx, quoting, found, (text) =>
        here.reduce((left, { was, now }) => left.split(asQuoted(was)).join(asQuoted(now)), text),
      );
    }
  }
}

/** `records` are the person's member rows as they were, and `addresses` those of their sign-ins. */
export async function scrubPerson(tx: Tx, records: Member[], addresses: string[]): Promise<void> {
  await scrubQuotations(tx, await scrubTyped(tx, await tracesOf(tx, records, addresses)));
}
