/** Files as the browser hands them over, and sending one to the server. */
import { isSystemFile } from "@/lib/club/import/report";
import { MAX_UPLOAD_BYTES } from "@/lib/formats/results/limits";

export interface ChosenFile {
  /** With its folders, which may hold its date. */
  path: string;
  file: File;
}

/** `fault` says whether another file could fare better. */
export type Answer<Data> = { data: Data } | { error: string; fault: "file" | "server" };

export async function sendFile<Data>(
  to: "preview" | "game" | "history",
  { path, file }: ChosenFile,
  fields: Record<string, string> = {},
): Promise<Answer<Data>> {
  if (file.size > MAX_UPLOAD_BYTES) {
    const limit = `${MAX_UPLOAD_BYTES / 1024 / 1024} MB`;
    return { error: `${path}: the file is over the limit of ${limit}.`, fault: "file" };
  }
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return { error: `${path}: the file could not be opened.`, fault: "file" };
  try {
    const query = new URLSearchParams({ ...fields, file: path });
    const response = await fetch(`/direct/import/${to}?${query}`, { method: "POST", body });
    const answer: unknown = await response.json();
    if (response.ok) return { data: answer as Data };
    const fault = [400, 413].includes(response.status) ? "file" : "server";
    return { error: (answer as { error: string }).error, fault };
  } catch {
    const error = "Topboard did not answer. Check the connection, then try again.";
    return { error, fault: "server" };
  }
}

function inOrder(files: ChosenFile[]): ChosenFile[] {
  return files
    .filter(({ path }) => !isSystemFile(path))
    .sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
}

export function filesPicked(files: FileList | null): ChosenFile[] {
  return inOrder(
    [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file })),
  );
}

async function filesUnder(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return files;
    for (const child of batch) files.push(...(await filesUnder(child)));
  }
}

export async function filesDropped({ items, files }: DataTransfer): Promise<ChosenFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return filesPicked(files);
  return inOrder((await Promise.all(entries.map(filesUnder))).flat());
}
