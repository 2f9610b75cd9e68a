import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { UserError } from "@/lib/errors/user-error";
import { type ClubFlags, clubOptions, withClub } from "./club";

export function register(program: Command): void {
  clubOptions(program.command("backup"))
    .description("copy the whole club to one file")
    .argument("[file]", "the file to make, or a folder to put it in (default: the backup folder)")
    .action(run);
}

async function run(file: string | undefined, flags: ClubFlags): Promise<void> {
  const { writeBackup } = await import("@/lib/db/backups/dump");
  const { backupName, storeBackup } = await import("@/lib/db/backups/folder");
  const path = await withClub(flags, async ({ ctx, config, pool }) => {
    if (file === undefined) return storeBackup(pool, config.backupFolder, "manual", ctx.now);
    const isFolder = existsSync(file) && statSync(file).isDirectory();
    const target = resolve(file, isFolder ? backupName(ctx.now, "manual") : "");
    if (existsSync(target)) throw new UserError(`${target} already exists: choose another name.`);
    await writeBackup(pool, target, ctx.now);
    return target;
  });
  console.log(`Backed up to ${path}`);
}
