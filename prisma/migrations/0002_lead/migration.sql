-- A day with no game was known only by its title.
ALTER TABLE "Game" ADD COLUMN "noGame" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Game" SET "noGame" = true WHERE title = 'No Game' AND status = 'cancelled' AND fee IS NULL;
