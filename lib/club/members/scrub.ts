/**
 * Takes a person's name and contacts out of whatever people have typed: a ruling's note, a team's
 * name, a cost. It reads the list of columns from the database, so a new table is covered unasked.
 */
import type { Tx } from "@/lib/db/client";

const REPLACEMENT = "(erased)";

/** The club's own details, and tables with nothing typed in them. Sign-ins are dealt with apart. */
const LEFT_ALONE = ["Club", "Venue", "User", "DealSet", "ServerSecret", "_prisma_migrations"];

function textColumns(tx: Tx): Promise<{ table: string; column: string }[]> {
  // Another member may share the name, the email or the phone, so only their notes are searched.
  return tx.$queryRaw`
    SELECT quote_ident(table_name) AS "table", quote_ident(column_name) AS "column"
    FROM information_schema.columns
    WHERE table_schema = current_schema() AND table_name::text <> ALL(${LEFT_ALONE})
      AND udt_name IN ('text', '_text', 'jsonb')
      AND column_name !~ '^(id|to)$|Ids?$|[dD]igest$|Hash$'
      AND (table_name <> 'Member' OR column_name = 'note')`;
}

function scrubbed(value: unknown, pattern: RegExp): unknown {
  if (typeof value === "string") return value.replace(pattern, REPLACEMENT);
  if (Array.isArray(value)) return value.map((each) => scrubbed(each, pattern));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, scrubbed(each, pattern)]),
  );
}

/** Each phrase is found as whole words, in any case and with any punctuation between them. */
export async function scrubPhrases(tx: Tx, phrases: string[]): Promise<void> {
  const wordLists = phrases.flatMap((phrase) => {
    const words = phrase.match(/[\p{L}\p{M}\p{N}]+/gu);
    return words ? [words] : [];
  });
  if (wordLists.length === 0) return;
  // A phone number may be written with no gaps, but Al So is not "also".
  const gap = (words: string[]): string =>
    String.raw`[^\p{L}\p{N}]{${/\D/.test(words.join("")) ? 1 : 0},3}`;
  const choices = wordLists.map((words) => words.join(gap(words)));
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\p{N}])(?:${choices.join("|")})(?![\p{L}\p{N}])`,
    "giu",
  );
  // The database only narrows the search, and may not know the case of an accented letter.
  const likely = wordLists
    .map((words) => words.join(".{0,6}").replace(/[^ -~]+/g, ".{1,20}"))
    .join("|");

  for (const { table, column } of await textColumns(tx)) {
    const rows = await tx.$queryRawUnsafe<{ at: string; json: string }[]>(
      `SELECT ctid::text AS at, to_jsonb(${column})::text AS json FROM ${table}
       WHERE ${column}::text ~* $1 FOR UPDATE`,
      likely,
    );
    for (const { at, json } of rows) {
      const value: unknown = JSON.parse(json);
      const clean = JSON.stringify(scrubbed(value, pattern));
      if (clean === JSON.stringify(value)) continue;
      await tx.$executeRawUnsafe(
        `UPDATE ${table} SET ${column} =
           (jsonb_populate_record(NULL::${table}, jsonb_build_object($1::text, $2::jsonb))).${column}
         WHERE ctid = $3::tid`,
        column.replaceAll('"', ""),
        clean,
        at,
      );
    }
  }
}
