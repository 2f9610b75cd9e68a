ALTER TABLE "Placing"
  ADD COLUMN "section" TEXT,
  ADD COLUMN "sectionPlace" INTEGER,
  ADD COLUMN "sectionTied" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "handicapPlace" INTEGER,
  ADD COLUMN "handicapPercent" DOUBLE PRECISION;

-- Section and handicap places are copied from each game's newest publication.
WITH newest AS MATERIALIZED (
  SELECT "gameId", "record"->'contestants' AS pairs, "record"->'settings' AS settings,
    "scored"->'standings' AS standings
  FROM "Publication"
  WHERE ("gameId", "number") IN (SELECT "gameId", max("number") FROM "Publication" GROUP BY "gameId")
), finishes AS (
  SELECT "gameId", pairs, pair->>'id' AS contestant, standing->'handicap' AS handicap,
    jsonb_path_query_first(standing, '$.ranks[*] ? (@.scope == "section")') AS rank,
    coalesce(
      (SELECT grouped FROM jsonb_array_elements(settings->'rankedTogether') AS grouped
        WHERE grouped @> (pair->'section') LIMIT 1),
      jsonb_build_array(pair->'section')
    ) AS sections
  FROM newest, jsonb_array_elements(pairs) AS pair, jsonb_array_elements(standings) AS standing
  WHERE standing->'contestant' = pair->'id'
), places AS (
  SELECT *, coalesce((rank->>'placed')::boolean OR (rank->>'place')::int = 1, false)
    AND NOT sections @> jsonb_path_query_array(pairs, '$[*].section') AS counts
  FROM finishes
)
UPDATE "Placing" SET
  "section" = CASE WHEN counts
    THEN (SELECT string_agg(name, '+') FROM jsonb_array_elements_text(sections) AS name) END,
  "sectionPlace" = CASE WHEN counts THEN (rank->>'place')::int END,
  "sectionTied" = counts AND (rank->>'lastPlace')::int > (rank->>'place')::int,
  "handicapPlace" = (handicap->>'place')::int,
  "handicapPercent" = (handicap->>'percent')::float8
FROM places
WHERE places."gameId" = "Placing"."gameId" AND contestant = "contestantId"
  AND (counts OR handicap IS NOT NULL);
