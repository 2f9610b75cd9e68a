import type { Match } from "@/lib/games/plan";

export function matchPath(gameId: string, match: Pick<Match, "id">): string {
  return `/games/${gameId}/matches/${encodeURIComponent(match.id)}`;
}
