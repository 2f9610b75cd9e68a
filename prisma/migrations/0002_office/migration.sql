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
