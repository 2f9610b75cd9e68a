/** Starts a club's server in order: database, pages, port, jobs. Stopping undoes it in reverse. */
import { randomBytes } from "node:crypto";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { seedDemo } from "@/lib/club/demo/seed";
import { setupLink } from "@/lib/club/people/setup";
import { type Db, setDb } from "@/lib/db/client";
import { migrate } from "@/lib/db/migrate";
import { openDatabase } from "@/lib/db/open";
import { UserError } from "@/lib/errors/user-error";
import { lanUrls, localUrl } from "./addresses";
import { type Config, IGNORED_BY_DEMO } from "./config";
import { claimDataFolder, holdsDatabase } from "./data-folder";
import { stampForwarding } from "./forwarding";
import { startJobs } from "./job-runner";
import { JOBS } from "./jobs";
import { createLog } from "./log";
import { startPages } from "./pages";

export type Running = {
  url: string;
  lanUrls: string[];
  /** The one-time link that creates the club, until it exists. */
  setupUrl?: string;
  stop: () => Promise<void>;
};

export type ServeOptions = { dev: boolean; progress: (step: string) => void };

export async function serve(config: Config, { dev, progress }: ServeOptions): Promise<Running> {
  const log = createLog(config.logLevel);
  const undo: (() => Promise<void> | void)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };

  try {
    if (config.demo) for (const name of IGNORED_BY_DEMO) delete process.env[name];
    claimDataFolder(config.dataFolder, config.demo);
    if (!config.databaseUrl && !holdsDatabase(config.dataFolder)) progress("Making the database");
    const { db, pool, close } = await openDatabase(config);
    undo.push(close);
    await migrate(pool);
    setDb(db);
    process.env.AUTH_SECRET = config.authSecret ?? (await storedSecret(db));
    if (config.demo) {
      progress("Preparing the demo club");
      await seedDemo(db, new Date());
    }
    const setupPath = config.demo ? null : await setupLink(db);

    const pages = await startPages(config.port, dev);
    const server = createServer((request, response) => {
      stampForwarding(request, config);
      void pages(request, response);
    });
    const port = await listenOn(server, config);
    undo.push(() => shutDown(server));

    const url = config.publicUrl ?? localUrl(config.host, port);
    const lan = config.publicUrl ? [] : lanUrls(config.host, port);
    // For links that leave this machine: email, and the codes printed for the tables.
    process.env.TOPBOARD_ORIGIN = lan[0] ?? url;

    undo.push(startJobs(JOBS, { db, pool, config, log }));
    return { url, lanUrls: lan, setupUrl: setupPath ? url + setupPath : undefined, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function storedSecret(db: Db): Promise<string> {
  const data = { name: "auth", value: randomBytes(32).toString("hex") };
  await db.serverSecret.createMany({ data, skipDuplicates: true });
  return (await db.serverSecret.findUniqueOrThrow({ where: { name: data.name } })).value;
}

function listenOn(server: Server, { host, port }: Config): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => {
      const message =
        code === "EADDRINUSE"
          ? `Port ${port} is in use by another program: stop it, or choose another with --port.`
          : `Topboard cannot listen on ${host}, port ${port} (${code}): check --host and --port.`;
      reject(new UserError(message));
    });
    server.listen(port, host, () => resolve((server.address() as AddressInfo).port));
  });
}

/** Gives requests under way a moment to finish. Live streams never would, so they are cut. */
function shutDown(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    setTimeout(() => server.closeAllConnections(), 500).unref();
  });
}
