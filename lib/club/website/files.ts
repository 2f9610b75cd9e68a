/** Pictures and PDFs. They are kept in the database, so every server and every backup has them. */
import { fileTypeFromBuffer } from "file-type";
import { z } from "zod";
import type { Tx, WebFile } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import {
  FILE_BYTES,
  FILE_TYPES,
  labelOf,
  PDF,
  TOO_LARGE,
  type UploadedFile,
} from "@/lib/website/files";
import { type Context, hasRole, requireRole } from "../context";
import { id, optionalText, parse } from "../input";
import { requireSite } from "../transaction";
import { requireMembership } from "./readers";

const MEGABYTE = 1024 * 1024;
const PART_BYTES = 128 * 1024;
/** Each backup holds them all. */
const ALL_FILES_MEGABYTES = 200;
/** Time for a page that is being written to be saved. */
const UNUSED_KEPT_MS = 2 * 24 * 3_600_000;

const CURES: Record<string, string> = {
  heic: "Save it as a JPEG first.",
  docx: "In Word, choose Save As and then PDF.",
  xlsx: "In Excel, choose Save As and then PDF.",
  pptx: "In PowerPoint, choose Save As and then PDF.",
};

async function typeOf(bytes: Uint8Array): Promise<string> {
  if (bytes.length === 0) throw new UserError("That file is empty.");
  if (bytes.length > FILE_BYTES) throw new UserError(TOO_LARGE, "too-large");
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (found && FILE_TYPES[found.mime]) return found.mime;
  const cure = CURES[found?.ext ?? ""] ?? "Save it as one of those, and try again.";
  throw new UserError(`That file is not a picture (JPEG, PNG, GIF or WebP) or a PDF. ${cure}`);
}

async function filesInUse(db: Tx): Promise<string[]> {
  const posts = await db.post.findMany({ select: { fileIds: true } });
  const links = await db.gameLink.findMany({ where: { fileId: { not: null } } });
  const website = await db.website.findFirst();
  return [
    ...posts.flatMap(({ fileIds }) => fileIds),
    ...links.map(({ fileId }) => fileId),
    website?.logoId,
    website?.photoId,
  ].flatMap((fileId) => fileId ?? []);
}

/** Call after a change that may have left some with no use. */
export async function dropUnusedFiles({ db, now }: Context): Promise<void> {
  const createdAt = { lt: new Date(now.getTime() - UNUSED_KEPT_MS) };
  const where = { createdAt, id: { notIn: await filesInUse(db) } };
  for (const { id } of await db.webFile.findMany({ where, select: { id: true } })) {
    await db.webFile.deleteMany({ where: { id } });
  }
}

async function megabytesUsed(db: Tx): Promise<number> {
  return ((await db.webFile.aggregate({ _sum: { size: true } }))._sum.size ?? 0) / MEGABYTE;
}

const upload = z.object({
  name: optionalText("the file's name", 255),
  bytes: z.instanceof(Uint8Array, { error: "Choose a file." }),
});

/** Only a manager can see it until something uses it. One cut short is never used, and so is dropped. */
export async function uploadFile(ctx: Context, input: unknown): Promise<UploadedFile> {
  requireRole(ctx, "manager");
  const { db } = ctx;
  await requireSite(db);
  const { bytes, ...given } = parse(upload, input);
  const type = await typeOf(bytes);
  await dropUnusedFiles(ctx);
  if ((await megabytesUsed(db)) + bytes.length / MEGABYTE > ALL_FILES_MEGABYTES) {
    throw new UserError(
      `The website's files have reached the limit of ${ALL_FILES_MEGABYTES} MB. Remove some old news or games' files first.`,
      "too-large",
    );
  }
  const name = `${labelOf(given.name).replace(/[\p{Cc}/\\]/gu, " ") || "File"}.${FILE_TYPES[type]}`;
  const file = await db.webFile.create({
    data: { id: crypto.randomUUID(), name, type, size: bytes.length, createdAt: ctx.now },
  });
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    const part = new Uint8Array(bytes.subarray(at, at + PART_BYTES));
    await db.webFilePart.createMany({
      data: { fileId: file.id, number: at / PART_BYTES, bytes: part },
    });
  }
  return { id: file.id, name, type };
}

/** For a form that names files uploaded earlier. */
export async function requireFiles(db: Tx, ids: string[], field: string): Promise<WebFile[]> {
  const files = await db.webFile.findMany({ where: { id: { in: ids } } });
  if (files.length === ids.length) return files;
  throw new UserError(
    "A picture or file here is no longer on the website. Take it out and add it again.",
    "conflict",
    field,
  );
}

export async function requirePicture(db: Tx, fileId: string | null, field: string): Promise<void> {
  const [file] = await requireFiles(db, fileId ? [fileId] : [], field);
  if (file?.type === PDF) throw new UserError("Choose a picture, not a PDF.", "invalid", field);
}

/** As widely as the most open thing that uses it. */
async function audienceOf(db: Tx, fileId: string): Promise<"public" | "members" | null> {
  const post = await db.post.findFirst({
    where: { fileIds: { has: fileId } },
    orderBy: { membersOnly: "asc" },
    select: { membersOnly: true },
  });
  const isPublic =
    post?.membersOnly === false ||
    (await db.website.count({ where: { OR: [{ logoId: fileId }, { photoId: fileId }] } })) > 0 ||
    (await db.gameLink.count({ where: { fileId } })) > 0;
  return isPublic ? "public" : post && "members";
}

export interface OpenFile extends WebFile {
  isPublic: boolean;
  /** Read one at a time, as the caller's connection takes them. */
  parts: () => AsyncGenerator<Uint8Array>;
}

export async function openFile(ctx: Context, fileId: string): Promise<OpenFile> {
  const { db } = ctx;
  const file =
    id.safeParse(fileId).success && (await db.webFile.findUnique({ where: { id: fileId } }));
  const audience = file && (await audienceOf(db, fileId));
  if (!file || (!audience && !hasRole(ctx.actor, "manager"))) {
    throw new UserError("There is no such file.", "not-found");
  }
  if (audience === "members") requireMembership(ctx);
  return {
    ...file,
    isPublic: audience === "public",
    async *parts() {
      for (let number = 0; number * PART_BYTES < file.size; number++) {
        const where = { fileId_number: { fileId, number } };
        yield (await db.webFilePart.findUniqueOrThrow({ where })).bytes;
      }
    },
  };
}
