/** One process of a long run. It plays each seed that it is sent, in a database of its own. */
import { setDb } from "@/lib/db/client";
import { migrate } from "@/lib/db/migrate";
import { openPostgres } from "@/lib/db/open";
import { emptyTables } from "../support/empty-tables";
import { playSequence } from "./sequence";

const { db, pool, close } = await openPostgres(process.argv[2] ?? "");
await migrate(pool);
setDb(db);

process.on("message", async (seed: number) => {
  await emptyTables(pool);
  process.send?.(await playSequence(db, seed));
});
process.on("disconnect", close);
process.send?.(null);
