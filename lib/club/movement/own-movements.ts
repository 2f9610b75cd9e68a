/** The movements a club has imported, so that Topboard agrees with its printed cards. */
import { z } from "zod";
import type { ClubMovement, Tx } from "@/lib/db/client";
import { isUserError, UserError } from "@/lib/errors/user-error";
import type { Movement } from "@/lib/movement/movement";
import { STORED } from "@/lib/stored/columns";
import { inWorker } from "@/lib/workers/pool";
import readMovement from "@/lib/workers/tasks/read-movement";
import { type Context, requireRole } from "../context";
import { id, optionalText, parse } from "../input";
import { fromJson, toJson } from "../json";
import { changeClub } from "../transaction";
import { isSmallFile } from "../upload";

function movementOf(row: ClubMovement): Movement {
  return { ...fromJson(STORED.movement, row.movement), id: row.id, name: row.name };
}

/** Does not authorize. */
export async function loadOwnMovements(tx: Tx): Promise<Movement[]> {
  const rows = await tx.clubMovement.findMany({ orderBy: [{ pairs: "asc" }, { name: "asc" }] });
  return rows.map(movementOf);
}

export async function listOwnMovements(ctx: Context): Promise<Movement[]> {
  requireRole(ctx, "director");
  return loadOwnMovements(ctx.db);
}

const upload = z.object({
  name: optionalText("the movement's name", 60),
  file: z.file("Choose a file.").min(1, "Choose a file that is not empty."),
});

export async function importMovement(ctx: Context, input: unknown): Promise<Movement> {
  requireRole(ctx, "director");
  const { file, ...given } = parse(upload, input);
  const fileName = parse(optionalText("the file's name", 255), file.name);
  const name = given.name || fileName.replace(/\.\w+$/, "").slice(0, 60) || "Our movement";
  const bytes = new Uint8Array(await file.arrayBuffer());
  const small = isSmallFile(bytes);
  const movement = await inWorker(readMovement, { bytes, name }, { small }).catch(
    (error: unknown) => {
      throw isUserError(error)
        ? new UserError(`${fileName}: ${error.message}`, error.code, "file")
        : error;
    },
  );
  return changeClub(ctx, "Imported a movement", async (tx) => {
    if (await tx.clubMovement.findUnique({ where: { name } })) {
      throw new UserError(`There is already a movement called "${name}".`, "conflict", "name");
    }
    const data = {
      name,
      pairs: movement.pairs.length,
      movement: toJson(STORED.movement, movement),
    };
    return movementOf(await tx.clubMovement.create({ data: { ...data, createdAt: ctx.now } }));
  });
}

/** Games that used it keep their own copy. */
export async function removeOwnMovement(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const where = parse(z.object({ id }), input);
  await changeClub(ctx, "Removed a movement", (tx) => tx.clubMovement.deleteMany({ where }));
}
