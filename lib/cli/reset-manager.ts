import type { Command } from "commander";
import { UserError } from "@/lib/errors/user-error";
import { type ClubFlags, clubOptions, withClub } from "./club";

export function register(program: Command): void {
  clubOptions(program.command("reset-manager"))
    .description("print a link at which a locked-out manager chooses a new password")
    .argument("[email]", "which manager, if there are several")
    .action(run);
}

async function run(email: string | undefined, flags: ClubFlags): Promise<void> {
  const { listUsers, resetPassword } = await import("@/lib/club/people/users");
  const { localUrl } = await import("@/lib/server/addresses");
  await withClub(flags, async ({ ctx, config }) => {
    const managers = (await listUsers(ctx)).filter(({ role }) => role === "manager");
    const [manager, another] = managers.filter(
      (user) => email === undefined || user.email === email.trim().toLowerCase(),
    );
    if (!manager || another) {
      const choices = managers.map((user) => user.email).join(", ");
      throw new UserError(`Name one of the club's managers: ${choices}.`);
    }
    const path = await resetPassword(ctx, { userId: manager.id });
    console.log(`With Topboard running, ${manager.name} can choose a password at this link:`);
    console.log((config.publicUrl ?? localUrl(config.host, config.port)) + path);
    console.log("It works once, for seven days.");
  });
}
