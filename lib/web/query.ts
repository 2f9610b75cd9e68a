/** A page's `searchParams`. */
export type Query = Promise<Record<string, string | string[] | undefined>>;

/** One value a name, and none that PostgreSQL would refuse. */
export async function queryOf(query: Query): Promise<Record<string, string | undefined>> {
  return Object.fromEntries(
    Object.entries(await query).map(([name, value]) => [
      name,
      [value].flat()[0]?.replaceAll("\0", ""),
    ]),
  );
}
