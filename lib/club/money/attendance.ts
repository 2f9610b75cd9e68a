/** How big each game was, counted in the database so that a year of games is one query. */
import type { Tx } from "@/lib/db/client";

export interface GameSize {
  id: string;
  date: string;
  /** 7.5 for a half table. A team fills one. */
  tables: number;
  /** The most that any pair or team was due to play. */
  boards: number;
}

/**
 * Games that were played, with dates from `first` to `last`. A pair that checked in and has yet to
 * be matched with its unnamed seat counts once.
 */
export function gameSizes(tx: Tx, first: string, last: string): Promise<GameSize[]> {
  return tx.$queryRaw<GameSize[]>`
    SELECT g.id, g.date,
      CASE WHEN r.plan #>> '{settings,method}' <> 'teams' AND named > 0 AND named < listed
        THEN greatest(named, (
          SELECT count(DISTINCT contestant)
          FROM jsonb_array_elements(r.plan -> 'seatings') s,
            unnest(ARRAY[s ->> 'ns', s ->> 'ew']) contestant))
        ELSE listed END
        / CASE r.plan #>> '{settings,method}' WHEN 'teams' THEN 1 ELSE 2 END::float8 AS tables,
      coalesce(
        (SELECT max((m ->> 'rounds')::int * (m ->> 'boardsPerRound')::int)
          FROM jsonb_array_elements(r.plan -> 'movements') m),
        (r.plan #>> '{$summary,boards}')::int,
        (SELECT max(boards) FROM (
          SELECT count(*) AS boards
          FROM jsonb_array_elements(r.plan -> 'seatings') s,
            unnest(ARRAY[s ->> 'ns', s ->> 'ew']) contestant
          GROUP BY contestant) played),
        0)::int AS boards
    FROM "Game" g, LATERAL (
      SELECT coalesce(plan -> 'value', plan) AS plan FROM "PlanRevision"
      WHERE "gameId" = g.id ORDER BY number DESC LIMIT 1) r,
      LATERAL (
        SELECT count(*) AS listed, count(*) FILTER (WHERE c -> 'players' <> '[]') AS named
        FROM jsonb_array_elements(r.plan -> 'contestants') c) field
    WHERE g.date BETWEEN ${first} AND ${last} AND g.status IN ('playing', 'finished', 'published')`;
}
