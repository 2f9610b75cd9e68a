-- CreateEnum
CREATE TYPE "MailStatus" AS ENUM ('waiting', 'sending', 'sent', 'failed', 'dropped');

-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('scheduled', 'playing', 'finished', 'published', 'cancelled');

-- CreateEnum
CREATE TYPE "EntryStatus" AS ENUM ('accepted', 'held', 'agreed', 'dismissed');

-- CreateEnum
CREATE TYPE "LedgerKind" AS ENUM ('entry', 'deposit', 'dues', 'cost', 'opening');

-- CreateEnum
CREATE TYPE "PayMethod" AS ENUM ('cash', 'check', 'card', 'balance', 'iou', 'free');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('manager', 'director', 'player');

-- CreateEnum
CREATE TYPE "LinkPurpose" AS ENUM ('setup', 'password', 'signIn');

-- CreateEnum
CREATE TYPE "CallStatus" AS ENUM ('open', 'waiting', 'ruled', 'appealed', 'upheld', 'changed', 'withdrawn');

-- CreateTable
CREATE TABLE "Club" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "venueId" TEXT NOT NULL,
    "demo" BOOLEAN NOT NULL DEFAULT false,
    "rules" TEXT NOT NULL DEFAULT 'acbl',
    "correctionMinutes" INTEGER NOT NULL DEFAULT 1440,
    "showTravelers" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Venue" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "address" TEXT NOT NULL DEFAULT '',
    "phone" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Venue_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "userId" TEXT,
    "source" TEXT,
    "gameId" TEXT,
    "summary" TEXT NOT NULL,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "memberId" TEXT,
    "userId" TEXT,
    "about" TEXT[],
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "path" TEXT,
    "batch" TEXT,
    "status" "MailStatus" NOT NULL DEFAULT 'waiting',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "problem" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "attemptAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ResultMailing" (
    "gameId" TEXT NOT NULL,
    "publication" INTEGER NOT NULL,
    "finishes" JSONB NOT NULL,

    CONSTRAINT "ResultMailing_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "UnsubscribeToken" (
    "token" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,

    CONSTRAINT "UnsubscribeToken_pkey" PRIMARY KEY ("token")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "time" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "formatId" TEXT NOT NULL,
    "kindId" TEXT NOT NULL,
    "venueId" TEXT NOT NULL,
    "fee" INTEGER,
    "visitorFee" INTEGER,
    "capacity" INTEGER,
    "note" TEXT NOT NULL DEFAULT '',
    "seriesId" TEXT,
    "status" "GameStatus" NOT NULL DEFAULT 'scheduled',
    "cancelReason" TEXT,
    "directorId" TEXT,
    "version" INTEGER NOT NULL DEFAULT 0,
    "importDigest" TEXT,
    "dealSetId" TEXT,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PlanRevision" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "plan" JSONB NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PlanRevision_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Entry" (
    "id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "gameId" TEXT NOT NULL,
    "seatingId" TEXT NOT NULL,
    "baseId" TEXT,
    "result" JSONB,
    "status" "EntryStatus" NOT NULL,
    "heldReason" TEXT,
    "settlesId" TEXT,
    "source" TEXT NOT NULL,
    "userId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MarginReport" (
    "id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "gameId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "imps" INTEGER,
    "confirmed" BOOLEAN NOT NULL,
    "source" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MarginReport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PlayingDirector" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "contestantId" TEXT NOT NULL,

    CONSTRAINT "PlayingDirector_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "DealSet" (
    "id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "deals" JSONB NOT NULL,

    CONSTRAINT "DealSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MatchQuestion" (
    "newcomerId" TEXT NOT NULL,
    "candidateId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,

    CONSTRAINT "MatchQuestion_pkey" PRIMARY KEY ("newcomerId","candidateId")
);

-- CreateTable
CREATE TABLE "ImportedNumber" (
    "memberId" TEXT NOT NULL,
    "number" TEXT NOT NULL,

    CONSTRAINT "ImportedNumber_pkey" PRIMARY KEY ("memberId")
);

-- CreateTable
CREATE TABLE "Member" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "acblNumber" TEXT,
    "lifeMaster" BOOLEAN NOT NULL DEFAULT false,
    "acblLapsed" BOOLEAN NOT NULL DEFAULT false,
    "masterpoints" DOUBLE PRECISION,
    "visitor" BOOLEAN NOT NULL DEFAULT false,
    "paidUntil" TEXT,
    "stationary" BOOLEAN NOT NULL DEFAULT false,
    "note" TEXT NOT NULL DEFAULT '',
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "unsubscribed" BOOLEAN NOT NULL DEFAULT false,
    "erasureAskedAt" TIMESTAMPTZ(3),
    "erased" BOOLEAN NOT NULL DEFAULT false,
    "distinctFrom" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "mergedIntoId" TEXT,
    "userId" TEXT,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerLine" (
    "id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "kind" "LedgerKind" NOT NULL,
    "method" "PayMethod" NOT NULL,
    "charged" INTEGER NOT NULL,
    "paid" INTEGER NOT NULL,
    "memberId" TEXT,
    "playerId" TEXT,
    "gameId" TEXT,
    "reversesId" TEXT,
    "note" TEXT NOT NULL DEFAULT '',
    "duesBefore" TEXT,
    "duesUntil" TEXT,
    "date" TEXT NOT NULL,
    "userId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LedgerLine_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CashCount" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT NOT NULL,
    "float" INTEGER NOT NULL,
    "counted" INTEGER NOT NULL,
    "expected" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "CashCount_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CostRates" (
    "from" TEXT NOT NULL,
    "rates" JSONB NOT NULL,

    CONSTRAINT "CostRates_pkey" PRIMARY KEY ("from")
);

-- CreateTable
CREATE TABLE "MoneySettings" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "tracked" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "MoneySettings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClubMovement" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "pairs" INTEGER NOT NULL,
    "movement" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ClubMovement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Repair" (
    "id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "gameId" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "planRevision" INTEGER NOT NULL,
    "played" TEXT[],
    "entryIds" TEXT[],
    "callIds" TEXT[],
    "steps" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "undoneAt" TIMESTAMPTZ(3),

    CONSTRAINT "Repair_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "Role",
    "passwordHash" TEXT,
    "signInEpoch" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UserLink" (
    "tokenHash" TEXT NOT NULL,
    "purpose" "LinkPurpose" NOT NULL,
    "userId" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "UserLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RateLimit_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Publication" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "record" JSONB NOT NULL,
    "scored" JSONB NOT NULL,
    "digest" TEXT NOT NULL,
    "reason" TEXT,
    "changes" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Publication_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Placing" (
    "gameId" TEXT NOT NULL,
    "contestantId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "partnerIds" TEXT[],
    "direction" TEXT,
    "place" INTEGER,
    "tied" BOOLEAN NOT NULL,
    "fieldSize" INTEGER NOT NULL,
    "percent" DOUBLE PRECISION,
    "points" DOUBLE PRECISION NOT NULL,
    "masterpoints" DOUBLE PRECISION,
    "official" BOOLEAN NOT NULL,

    CONSTRAINT "Placing_pkey" PRIMARY KEY ("gameId","contestantId","memberId")
);

-- CreateTable
CREATE TABLE "TableCode" (
    "code" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "section" TEXT NOT NULL,
    "table" INTEGER NOT NULL,

    CONSTRAINT "TableCode_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "RoundClock" (
    "gameId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "minutes" INTEGER NOT NULL,
    "endsAt" TIMESTAMPTZ(3),
    "secondsLeft" INTEGER NOT NULL,

    CONSTRAINT "RoundClock_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Call" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "seatingId" TEXT,
    "section" TEXT,
    "table" INTEGER,
    "board" INTEGER,
    "kind" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "status" "CallStatus" NOT NULL,
    "summary" TEXT NOT NULL DEFAULT '',
    "laws" TEXT[],
    "directorId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Call_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Ruling" (
    "id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "callId" TEXT NOT NULL,
    "status" "CallStatus" NOT NULL,
    "facts" JSONB NOT NULL,
    "edition" TEXT NOT NULL,
    "outcome" JSONB,
    "laws" TEXT[],
    "effects" JSONB NOT NULL,
    "note" TEXT,
    "userId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Ruling_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameFormat" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "teams" BOOLEAN NOT NULL DEFAULT false,
    "masterpointLimit" INTEGER,
    "fee" INTEGER NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "GameFormat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameKind" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fee" INTEGER,
    "rating" TEXT NOT NULL DEFAULT 'regular',
    "membersOnly" BOOLEAN NOT NULL DEFAULT false,
    "allowance" INTEGER,
    "allowancePeriod" TEXT NOT NULL DEFAULT 'year',
    "freeMonth" INTEGER,
    "position" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "GameKind_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Booking" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "party" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Booking_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Series" (
    "id" TEXT NOT NULL,
    "nextDate" TEXT NOT NULL,
    "until" TEXT,
    "time" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "formatId" TEXT NOT NULL,
    "kindId" TEXT NOT NULL,
    "venueId" TEXT NOT NULL,
    "directorId" TEXT,
    "fee" INTEGER,
    "visitorFee" INTEGER,
    "capacity" INTEGER,
    "note" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Series_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FieldFile" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "club" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "pairs" INTEGER NOT NULL,
    "record" JSONB NOT NULL,
    "digest" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "FieldFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MasterpointRevision" (
    "asOf" TEXT NOT NULL,
    "constants" JSONB NOT NULL,

    CONSTRAINT "MasterpointRevision_pkey" PRIMARY KEY ("asOf")
);

-- CreateTable
CREATE TABLE "ServerSecret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "ServerSecret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "JobRun" (
    "name" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "leasedUntil" TIMESTAMP(3),
    "failed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "JobRun_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE INDEX "AuditEntry_gameId_idx" ON "AuditEntry"("gameId");

-- CreateIndex
CREATE INDEX "Mail_status_attemptAt_idx" ON "Mail"("status", "attemptAt");

-- CreateIndex
CREATE INDEX "Mail_createdAt_idx" ON "Mail"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Mail_batch_to_key" ON "Mail"("batch", "to");

-- CreateIndex
CREATE UNIQUE INDEX "UnsubscribeToken_memberId_key" ON "UnsubscribeToken"("memberId");

-- CreateIndex
CREATE UNIQUE INDEX "Game_importDigest_key" ON "Game"("importDigest");

-- CreateIndex
CREATE INDEX "Game_date_time_idx" ON "Game"("date", "time");

-- CreateIndex
CREATE INDEX "Game_status_date_idx" ON "Game"("status", "date");

-- CreateIndex
CREATE INDEX "Game_dealSetId_idx" ON "Game"("dealSetId");

-- CreateIndex
CREATE INDEX "Game_seriesId_idx" ON "Game"("seriesId");

-- CreateIndex
CREATE INDEX "Entry_gameId_sequence_idx" ON "Entry"("gameId", "sequence");

-- CreateIndex
CREATE INDEX "MarginReport_gameId_sequence_idx" ON "MarginReport"("gameId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "DealSet_digest_key" ON "DealSet"("digest");

-- CreateIndex
CREATE INDEX "Member_acblNumber_idx" ON "Member"("acblNumber");

-- CreateIndex
CREATE INDEX "Member_email_idx" ON "Member"("email");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE INDEX "Member_mergedIntoId_idx" ON "Member"("mergedIntoId");

-- CreateIndex
CREATE UNIQUE INDEX "LedgerLine_reversesId_key" ON "LedgerLine"("reversesId");

-- CreateIndex
CREATE INDEX "LedgerLine_gameId_idx" ON "LedgerLine"("gameId");

-- CreateIndex
CREATE INDEX "LedgerLine_memberId_idx" ON "LedgerLine"("memberId");

-- CreateIndex
CREATE INDEX "LedgerLine_playerId_idx" ON "LedgerLine"("playerId");

-- CreateIndex
CREATE INDEX "LedgerLine_date_idx" ON "LedgerLine"("date");

-- CreateIndex
CREATE INDEX "CashCount_gameId_idx" ON "CashCount"("gameId");

-- CreateIndex
CREATE UNIQUE INDEX "ClubMovement_name_key" ON "ClubMovement"("name");

-- CreateIndex
CREATE INDEX "ClubMovement_pairs_idx" ON "ClubMovement"("pairs");

-- CreateIndex
CREATE INDEX "Repair_gameId_sequence_idx" ON "Repair"("gameId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE INDEX "Placing_memberId_date_idx" ON "Placing"("memberId", "date");

-- CreateIndex
CREATE INDEX "Placing_date_idx" ON "Placing"("date");

-- CreateIndex
CREATE UNIQUE INDEX "TableCode_gameId_section_table_key" ON "TableCode"("gameId", "section", "table");

-- CreateIndex
CREATE INDEX "Call_gameId_idx" ON "Call"("gameId");

-- CreateIndex
CREATE INDEX "Ruling_callId_sequence_idx" ON "Ruling"("callId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "GameFormat_name_key" ON "GameFormat"("name");

-- CreateIndex
CREATE UNIQUE INDEX "GameKind_name_key" ON "GameKind"("name");

-- CreateIndex
CREATE INDEX "Booking_memberId_idx" ON "Booking"("memberId");

-- CreateIndex
CREATE UNIQUE INDEX "Booking_gameId_memberId_key" ON "Booking"("gameId", "memberId");

-- CreateIndex
CREATE UNIQUE INDEX "FieldFile_gameId_digest_key" ON "FieldFile"("gameId", "digest");

-- AddForeignKey
ALTER TABLE "Club" ADD CONSTRAINT "Club_venueId_fkey" FOREIGN KEY ("venueId") REFERENCES "Venue"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_formatId_fkey" FOREIGN KEY ("formatId") REFERENCES "GameFormat"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_kindId_fkey" FOREIGN KEY ("kindId") REFERENCES "GameKind"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_venueId_fkey" FOREIGN KEY ("venueId") REFERENCES "Venue"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_directorId_fkey" FOREIGN KEY ("directorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_dealSetId_fkey" FOREIGN KEY ("dealSetId") REFERENCES "DealSet"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlanRevision" ADD CONSTRAINT "PlanRevision_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MarginReport" ADD CONSTRAINT "MarginReport_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlayingDirector" ADD CONSTRAINT "PlayingDirector_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_mergedIntoId_fkey" FOREIGN KEY ("mergedIntoId") REFERENCES "Member"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerLine" ADD CONSTRAINT "LedgerLine_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerLine" ADD CONSTRAINT "LedgerLine_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerLine" ADD CONSTRAINT "LedgerLine_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerLine" ADD CONSTRAINT "LedgerLine_reversesId_fkey" FOREIGN KEY ("reversesId") REFERENCES "LedgerLine"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Repair" ADD CONSTRAINT "Repair_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UserLink" ADD CONSTRAINT "UserLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Publication" ADD CONSTRAINT "Publication_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Placing" ADD CONSTRAINT "Placing_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Placing" ADD CONSTRAINT "Placing_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableCode" ADD CONSTRAINT "TableCode_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoundClock" ADD CONSTRAINT "RoundClock_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Call" ADD CONSTRAINT "Call_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_callId_fkey" FOREIGN KEY ("callId") REFERENCES "Call"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Series" ADD CONSTRAINT "Series_formatId_fkey" FOREIGN KEY ("formatId") REFERENCES "GameFormat"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Series" ADD CONSTRAINT "Series_kindId_fkey" FOREIGN KEY ("kindId") REFERENCES "GameKind"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FieldFile" ADD CONSTRAINT "FieldFile_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

