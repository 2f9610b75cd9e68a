/** Bundles the command line and the server into dist/, one lazily loaded chunk for each command. */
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
