import type { ReactNode } from "react";
import type { GameDetails } from "@/lib/club/games/state";

const BADGES: Record<GameDetails["status"], { label: string; style: string }> = {
  scheduled: { label: "Scheduled", style: "" },
  playing: { label: "In play", style: "badge-warn" },
  finished: { label: "Provisional", style: "badge-warn" },
  published: { label: "Published", style: "badge-good" },
  cancelled: { label: "Canceled", style: "badge-danger" },
};

export function StatusBadge({ status }: Pick<GameDetails, "status">): ReactNode {
  return <span className={`badge ${BADGES[status].style}`}>{BADGES[status].label}</span>;
}
