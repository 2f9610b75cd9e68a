-- Authors, and other facts that were kept only in words

CREATE TYPE "Author" AS ENUM ('director', 'player', 'table', 'system', 'visitor', 'file');

ALTER TABLE "Entry"
  ADD COLUMN "author" "Author" NOT NULL DEFAULT 'director',
  ADD COLUMN "authorSection" TEXT,
  ADD COLUMN "authorTable" INTEGER;

ALTER TABLE "MarginReport"
  ADD COLUMN "author" "Author" NOT NULL DEFAULT 'director',
  ADD COLUMN "authorSection" TEXT,
  ADD COLUMN "authorTable" INTEGER;

ALTER TABLE "AuditEntry"
  ADD COLUMN "author" "Author" NOT NULL DEFAULT 'director',
  ADD COLUMN "authorSection" TEXT,
  ADD COLUMN "authorTable" INTEGER;

-- Version 0.1.0 kept only words, and left section A's letter out: "Table 3", "Table B3".
UPDATE "Entry" SET
  "author" = (CASE "source" WHEN 'Player' THEN 'player' WHEN 'Topboard' THEN 'system'
    WHEN 'Visitor' THEN 'visitor' WHEN 'Imported file' THEN 'file' ELSE 'table' END)::"Author",
  "authorSection" = CASE WHEN "source" ~ '^Table \d+$' THEN 'A'
    ELSE substring("source" FROM '^Table (.*\D)\d+$') END,
  "authorTable" = substring("source" FROM '^Table (?:.*\D)?(\d{1,9})$')::integer
WHERE "source" <> 'Director';

UPDATE "MarginReport" SET
  "author" = (CASE "source" WHEN 'Player' THEN 'player' WHEN 'Topboard' THEN 'system'
    WHEN 'Visitor' THEN 'visitor' WHEN 'Imported file' THEN 'file' ELSE 'table' END)::"Author",
  "authorSection" = CASE WHEN "source" ~ '^Table \d+$' THEN 'A'
    ELSE substring("source" FROM '^Table (.*\D)\d+$') END,
  "authorTable" = substring("source" FROM '^Table (?:.*\D)?(\d{1,9})$')::integer
WHERE "source" <> 'Director';

UPDATE "AuditEntry" SET
  "author" = (CASE "source" WHEN 'Player' THEN 'player' WHEN 'Topboard' THEN 'system'
    WHEN 'Visitor' THEN 'visitor' WHEN 'Imported file' THEN 'file' ELSE 'table' END)::"Author",
  "authorSection" = CASE WHEN "source" ~ '^Table \d+$' THEN 'A'
    ELSE substring("source" FROM '^Table (.*\D)\d+$') END,
  "authorTable" = substring("source" FROM '^Table (?:.*\D)?(\d{1,9})$')::integer
WHERE "source" <> 'Director';

UPDATE "AuditEntry" SET "author" = 'player'
WHERE "userId" IN (SELECT "id" FROM "User" WHERE "role" = 'player');

ALTER TABLE "Club" ADD COLUMN "demoFilled" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Club" SET "demoFilled" = true
WHERE "demo" AND EXISTS (SELECT 1 FROM "AuditEntry" WHERE "summary" = 'Made the demo club');

-- A round robin was known only by its name.
UPDATE "PlanRevision" SET "plan" = jsonb_set("plan", '{movements,0,roundRobin}', 'true')
WHERE "plan" #>> '{movements,0,name}' = 'Round robin';
UPDATE "Publication" SET "record" = jsonb_set("record", '{movements,0,roundRobin}', 'true')
WHERE "record" #>> '{movements,0,name}' = 'Round robin';

-- What a movement's notes say of sitting out was found again by its words.
CREATE FUNCTION mark_sit_outs(movement JSONB) RETURNS JSONB LANGUAGE sql AS $$
  SELECT movement || jsonb_strip_nulls(jsonb_build_object('sitOutSentences', jsonb_agg(sentence)))
  FROM jsonb_array_elements_text(movement->'notes') AS note,
    regexp_split_to_table(note, '(?<=\.) ') AS sentence
  WHERE sentence ~ '\msits? out\M|^There is no pair'
$$;
CREATE FUNCTION mark_sit_outs_in(game JSONB) RETURNS JSONB LANGUAGE sql AS $$
  SELECT jsonb_set(game, '{movements}', jsonb_agg(mark_sit_outs(movement) ORDER BY n))
  FROM jsonb_array_elements(game->'movements') WITH ORDINALITY AS listed(movement, n)
$$;
UPDATE "ClubMovement" SET "movement" = mark_sit_outs("movement");
UPDATE "PlanRevision" SET "plan" = mark_sit_outs_in("plan")
WHERE "plan"->>'movements' ~ 'sits? out|There is no pair';
UPDATE "Publication" SET "record" = mark_sit_outs_in("record")
WHERE "record"->>'movements' ~ 'sits? out|There is no pair';
DROP FUNCTION mark_sit_outs_in, mark_sit_outs;

-- Publications and imports

-- Everything published so far came from the first scorer.
ALTER TABLE "Publication" ADD COLUMN "scorer" INTEGER NOT NULL DEFAULT 1, ADD COLUMN "waiting" TEXT,
  ADD COLUMN "overall" JSONB;
ALTER TABLE "Publication" ALTER COLUMN "scorer" DROP DEFAULT, DROP COLUMN "digest";

-- A change to a board named it only in its first words.
ALTER TABLE "Publication" RENAME COLUMN "changes" TO "sentences";
ALTER TABLE "Publication" ADD COLUMN "changes" JSONB NOT NULL DEFAULT '[]';
UPDATE "Publication" SET "changes" = (
  SELECT jsonb_agg(
    jsonb_strip_nulls(jsonb_build_object(
      'text', sentence,
      'board', substring(sentence FROM '^Board (\d{1,6}),')::integer
    )) ORDER BY n)
  FROM unnest("sentences") WITH ORDINALITY AS listed(sentence, n)
) WHERE cardinality("sentences") > 0;
ALTER TABLE "Publication" ALTER COLUMN "changes" DROP DEFAULT, DROP COLUMN "sentences";

-- A game that an import added had no fee, and one on the schedule always had.
ALTER TABLE "Game" ADD COLUMN "madeByImport" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Game" SET "madeByImport" = true WHERE "importDigest" IS NOT NULL AND "fee" IS NULL;

-- The schedule

-- A day with no game was known only by its title.
ALTER TABLE "Game" ADD COLUMN "noGame" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Game" SET "noGame" = true WHERE title = 'No Game' AND status = 'cancelled' AND fee IS NULL;

-- Pairs that leave

ALTER TABLE "Club" ADD COLUMN "minimumPlayed" INTEGER NOT NULL DEFAULT 50;

-- Section and handicap places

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

-- Members, dues and directors

ALTER TABLE "LedgerLine" ADD COLUMN "visitorBefore" BOOLEAN;

ALTER TABLE "Member"
  ADD COLUMN "formerNames" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "otherContacts" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "erasureMarked" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "ErasureMark" (
    "digest" TEXT NOT NULL,

    CONSTRAINT "ErasureMark_pkey" PRIMARY KEY ("digest")
);

-- Earlier merges kept a second email or phone only in the note.
UPDATE "Member" SET "otherContacts" = ARRAY(
  SELECT btrim(found[1], E' \r')
  FROM regexp_matches(note, '^Other (?:email|phone): (.+)$', 'gn') found)
WHERE id IN (SELECT "mergedIntoId" FROM "Member");

-- Directors who had already lost the role stayed on games and series.
UPDATE "Game" SET "directorId" = NULL
WHERE status IN ('scheduled', 'playing')
  AND "directorId" NOT IN (SELECT id FROM "User" WHERE role IN ('director', 'manager'));
UPDATE "Series" SET "directorId" = NULL
WHERE "directorId" NOT IN (SELECT id FROM "User" WHERE role IN ('director', 'manager'));

-- Sorting and mail

-- Names sort as in a dictionary, whatever locale the database was made with.
-- A PostgreSQL built without ICU keeps its own order.
DO $$ BEGIN
  IF to_regcollation('"und-x-icu"') IS NOT NULL THEN
    ALTER TABLE "Club" ALTER "name" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "ClubMovement" ALTER "name" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "FieldFile" ALTER "club" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "Game" ALTER "title" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "GameFormat" ALTER "name" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "GameKind" ALTER "name" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "Member" ALTER "name" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "Series" ALTER "title" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "User" ALTER "name" TYPE TEXT COLLATE "und-x-icu";
    ALTER TABLE "Venue" ALTER "name" TYPE TEXT COLLATE "und-x-icu";
  END IF;
END $$;

CREATE TABLE "MailPause" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "failures" INTEGER NOT NULL,
    "mailId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "reply" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MailPause_pkey" PRIMARY KEY ("id")
);
