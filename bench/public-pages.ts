/** A published results page against /api/health, which is the least that any request can cost. */
import { Agent, get } from "node:http";
import { seedDemo } from "@/lib/club/demo/seed";
import { EARLY_DEMO } from "@/tests/support/club-contents";
import { type Bench, percentile } from "./support/bench";
import { benchClub } from "./support/club";

const CONNECTIONS = 10;
const ROUNDS = 3;

async function requestsASecond(url: string, ms: number, cookie?: string): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const headers = { "accept-encoding": "gzip", ...(cookie && { cookie }) };
  const request = (): Promise<void> =>
    new Promise((resolve, reject) => {
      get(url, { agent, headers }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${url}: ${response.statusCode}`));
        response.resume().once("end", resolve);
      }).once("error", reject);
    });
  let answered = 0;
  const start = performance.now();
  const visitor = async (): Promise<void> => {
    for (; performance.now() - start < ms; answered++) await request();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, visitor)).finally(() => agent.destroy());
  return (1000 * answered) / (performance.now() - start);
}

export default async function run(bench: Bench): Promise<void> {
  const ms = bench.size(3000, 400);
  for (const engine of ["embedded", "PostgreSQL"] as const) {
    const club = await benchClub(bench, engine);
    if (!club) continue;
    const { id } = await club.fill(async ({ db }) => {
      await seedDemo(db, EARLY_DEMO);
      return db.game.findFirstOrThrow({ where: { status: "published" }, orderBy: { date: "asc" } });
    });
    const server = await club.serve();
    const loads = [
      () => requestsASecond(`${server.url}/api/health`, ms),
      () => requestsASecond(`${server.url}/games/${id}`, ms),
      // Any cookie takes a request past the cache.
      () => requestsASecond(`${server.url}/games/${id}`, ms, "any=1"),
    ];
    // In turns, so that a slow spell falls on all alike. The first round only warms up.
    const rates = loads.map((): number[] => []);
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, load] of loads.entries()) rates[index]?.push(await load());
    }
    await server.stop();

    const [health = 0, cached = 0, rendered = 0] = rates.map((all) =>
      percentile(all.slice(1), 0.5),
    );
    const unit = "requests/s";
    bench.report({ what: `${engine}: /api/health`, value: health, unit });
    bench.report({ what: `${engine}: results page, for a visitor`, value: cached, unit });
    bench.report({ what: `${engine}: results page, not cached`, value: rendered, unit });
    const value = (100 * cached) / health;
    bench.report({
      what: `${engine}: visitor's page against health`,
      value,
      unit: "%",
      atLeast: 75,
    });
  }
}
