/** Finds the schema that holds the club on a PostgreSQL server, or one that can. */
import pg from "pg";
import { UserError } from "@/lib/errors/user-error";

/** `isDefault` says that SQL which names no schema already goes there. */
export type ClubSchema = { name: string; isDefault: boolean };

type Candidate = { name: string; mayCreate: boolean; owner: string | null; isOurs: boolean | null };

/** The schemas on the search path, in order, each with the owner of any club in it. */
const CANDIDATES = `
  SELECT nspname AS name, has_schema_privilege(pg_namespace.oid, 'CREATE') AS "mayCreate",
    pg_get_userbyid(relowner) AS owner, has_table_privilege(pg_class.oid, 'INSERT') AS "isOurs"
  FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (nspname, position)
  JOIN pg_namespace USING (nspname)
  LEFT JOIN pg_class ON relnamespace = pg_namespace.oid AND relname = 'Club'
  ORDER BY position`;

const USER = `
  SELECT current_user AS name,
    has_database_privilege(current_database(), 'CREATE')
      AND current_setting('search_path') LIKE '%$user%'
      AND to_regnamespace(quote_ident(current_user)) IS NULL AS "mayMakeSchema"`;

export async function findClubSchema(client: pg.ClientBase): Promise<ClubSchema> {
  // Asked first, so that a schema which another server makes meanwhile shows on the path.
  const user = (await client.query<{ name: string; mayMakeSchema: boolean }>(USER)).rows[0]!;
  const { rows: path } = await client.query<Candidate>(CANDIDATES);
  const [first] = path;
  // A schema made later, earlier on the path, must not hide the club behind an empty one.
  const home = path.findLast(({ isOurs }) => isOurs);
  if (home) return { name: home.name, isDefault: home === first };

  if (first?.owner) {
    throw new UserError(
      `The club's tables belong to the database user "${first.owner}", not "${user.name}": put that user in DATABASE_URL.`,
    );
  }
  if (first?.mayCreate) return { name: first.name, isDefault: true };

  const makeSchema = `CREATE SCHEMA AUTHORIZATION ${pg.escapeIdentifier(user.name)}`;
  if (!user.mayMakeSchema) {
    const cure = first
      ? `GRANT CREATE ON SCHEMA ${pg.escapeIdentifier(first.name)} TO ${pg.escapeIdentifier(user.name)}`
      : makeSchema;
    throw new UserError(
      `The database user "${user.name}" may not create tables. Have the database's owner run this in it: ${cure};`,
    );
  }
  await client.query(makeSchema).catch((error: pg.DatabaseError) => {
    // Another server, starting at the same moment, has made it.
    if (error.code !== "42P06" && error.code !== "23505") throw error;
  });
  return { name: user.name, isDefault: true };
}
