import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { SHORT_LIVED } from "./tests/support/short-lived.ts";

/**
 * Test files share a process, since compiling the embedded database anew takes seconds. One that
 * fakes a clock, a disk or a global gets a process of its own.
 */
const FAKING = readdirSync("tests/integration", { recursive: true })
  .map((file) => `tests/integration/${String(file).replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => /\bvi\.(spyOn|stub|useFake|mock)/.test(readFileSync(file, "utf8")));

const project = (name, test) => ({ extends: true, test: { name, isolate: false, ...test } });

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    projects: [
      project("unit", { include: ["tests/unit/**/*.test.ts"] }),
      project("integration", { include: ["tests/integration/**/*.test.ts"], exclude: FAKING }),
      project("integration-alone", { include: FAKING, isolate: true, execArgv: SHORT_LIVED }),
      project("simulation", { include: ["tests/simulation/*.test.ts"] }),
    ],
    globalSetup: "tests/support/compile-solver.ts",
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
