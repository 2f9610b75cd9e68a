/**
 * `npm run soak -- [--kills N] [--require-postgres]` kills the server while a room is writing to it,
 * on each database, and then looks for everything that was acknowledged.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createPostgresDatabase, startPostgres } from "../support/postgres";
import { servedClub } from "../support/served-club";
import { checkRecords } from "./check";
import { addPayer, startRoom } from "./room";

const { values } = parseArgs({
  options: { kills: { type: "string", default: "50" }, "require-postgres": { type: "boolean" } },
});
const kills = Number(values.kills);
if (!Number.isInteger(kills) || kills < 1) throw new Error("--kills must be 1 or more.");

async function soak(name, postgres = undefined) {
  const club = await servedClub({
    databaseUrl: postgres?.url,
    pairs: 12,
    boards: 24,
    prepare: addPayer,
  });
  let server = await club.serve();
  const room = startRoom(club, () => server.url);
  /** Strikes at a random moment, once writes are flowing. */
  const midPlay = () => room.acknowledges(10).then(() => sleep(Math.random() * 300));
  try {
    for (let kill = 1; kill <= kills; kill++) {
      await midPlay();
      if (postgres) await postgres.cutConnections().then(midPlay);
      await server.stop("SIGKILL");
      server = await club.serve();
      console.log(`${name}: kill ${kill} of ${kills}, ${room.acknowledged.length} acknowledged`);
    }
    await room.finish();
    // The last writes, too, must be there without the help of a clean stop.
    await server.stop("SIGKILL");
    const found = await club.open(({ db }) => checkRecords(db, club.gameId, room.acknowledged));
    const cuts = postgres ? ` and ${kills} cuts of every connection` : "";
    console.log(`${name}: after ${kills} kills${cuts}, ${found} are each there exactly once.`);
    console.log(`${name}: ${room.retried()} of them had to be sent again.`);
  } catch (error) {
    console.error(server.log().slice(-4000));
    throw error;
  } finally {
    room.abandon();
    await server.stop("SIGKILL");
    club.remove();
  }
}

await soak("Embedded");

const cluster = await startPostgres();
if (cluster) {
  try {
    const postgres = await createPostgresDatabase(cluster.url);
    await soak("PostgreSQL", postgres).finally(postgres.drop);
  } finally {
    cluster.stop();
  }
} else {
  console.log("PostgreSQL was not tried: install it, or set TEST_DATABASE_URL.");
  if (values["require-postgres"]) process.exitCode = 1;
}
