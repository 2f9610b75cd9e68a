import type { GameSettings } from "@/lib/games/plan";

/** Sections with the same group name are scored together. Undefined where that is all of them. */
export function poolsFrom(groups: [section: string, group: string][]): GameSettings["pools"] {
  const pools = new Map<string, string[]>();
  for (const [section, group] of new Map(groups)) {
    const pool = pools.get(group);
    if (pool) pool.push(section);
    else pools.set(group, [section]);
  }
  return pools.size > 1 ? [...pools.values()] : undefined;
}
