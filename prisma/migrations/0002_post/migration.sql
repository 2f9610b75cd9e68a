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
