import type { ReactNode } from "react";
import type { PublicPlayer } from "@/lib/club/history/public-players";
import { Link } from "./link";

export function PlayerLink({
  player: { id, name },
  className = "",
}: {
  player: PublicPlayer;
  className?: string;
}): ReactNode {
  if (id === null) return name;
  return (
    <Link href={`/players/${id}`} className={`link ${className}`}>
      {name}
    </Link>
  );
}
