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
