/** Every repair, grouped as the director looks for it. */
import { changeMovement } from "./change-movement";
import { cutRounds } from "./cut-rounds";
import { latePair, lateTable } from "./late-arrivals";
import { latePlay } from "./late-play";
import { misfiledResult } from "./misfiled-result";
import { pairLeaves } from "./pair-leaves";
import type { Repair } from "./repair";
import { substitute } from "./substitute";
import { wrongBoards } from "./wrong-boards";
import { wrongDirection } from "./wrong-direction";
import { wrongTable } from "./wrong-table";

export const REPAIR_GROUPS: { title: string; repairs: Repair[] }[] = [
  {
    title: "Coming and going",
    repairs: [latePair, lateTable, changeMovement, pairLeaves, substitute],
  },
  { title: "A mix-up", repairs: [wrongDirection, wrongBoards, wrongTable, misfiledResult] },
  { title: "Short of time", repairs: [latePlay, cutRounds] },
];

export function findRepair(kind: string): Repair | undefined {
  return REPAIR_GROUPS.flatMap((group) => group.repairs).find((repair) => repair.kind === kind);
}
