import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Real files from other programs. They are not ours to copy, so they sit beside the project. */
export const sharedData = (path = "") =>
  fileURLToPath(new URL(`../../../shared/data/${path}`, import.meta.url));

export const hasSharedData = existsSync(sharedData());

if (!hasSharedData) console.warn("Skipping tests on real files: ../shared/data is absent.");

export const casePath = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));
