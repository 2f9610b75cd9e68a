import type { ReactNode } from "react";
import { diskWarning } from "@/lib/club/health";
import { load } from "@/lib/web/context";
import { Notice } from "./notice";

const DISKS = {
  data: { name: "The disk", risk: "Results may not be saved." },
  backups: { name: "The disk for backups", risk: "Backups may fail." },
};

export async function DiskWarning(): Promise<ReactNode> {
  const warning = await load(diskWarning);
  if (!warning) return null;
  const { name, risk } = DISKS[warning.holds];
  return (
    <Notice tone={warning.full ? "error" : "warn"}>
      <p>
        <strong>{warning.full ? `${name} is full. ${risk}` : `${name} is nearly full.`}</strong>
      </p>
      <p>
        It has {Math.floor(warning.freeBytes / 1e6)}&nbsp;MB left. On the computer that runs
        Topboard, empty the trash or delete files that you do not need. Leave Topboard’s own folders
        alone.
      </p>
    </Notice>
  );
}
