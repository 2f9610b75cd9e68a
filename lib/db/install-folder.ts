import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where Topboard itself is, found from the sources and from the bundle in dist/ alike. */
export function installFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (
    !existsSync(join(/* turbopackIgnore: true */ folder, "next.config.js")) &&
    folder !== dirname(folder)
  ) {
    folder = dirname(folder);
  }
  return folder;
}
