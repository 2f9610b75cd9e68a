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
