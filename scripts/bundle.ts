/** Bundles what Next does not: the command line, one lazy chunk a command, and the service worker. */
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: ["lib/cli/main.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Everything else is inlined: resolving hundreds of small files is most of a command's start-up.
  external: ["next", "@electric-sql/pglite", "@prisma/client", "pg", "pino", "nodemailer"],
  // Inlined CommonJS packages still require() Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});

await build({
  entryPoints: ["lib/web/service-worker.ts"],
  outdir: "public",
  bundle: true,
  target: "es2020",
  logLevel: "warning",
});
