-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('scheduled', 'playing', 'finished', 'published', 'cancelled');

-- CreateEnum
CREATE TYPE "EntryStatus" AS ENUM ('accepted', 'held', 'agreed', 'dismissed');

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
CREATE TABLE "Member" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "acblNumber" TEXT,
    "lifeMaster" BOOLEAN NOT NULL DEFAULT false,
    "masterpoints" DOUBLE PRECISION,
    "visitor" BOOLEAN NOT NULL DEFAULT false,
    "stationary" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "unsubscribed" BOOLEAN NOT NULL DEFAULT false,
    "erased" BOOLEAN NOT NULL DEFAULT false,
    "mergedIntoId" TEXT,
    "userId" TEXT,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerLine" (
    "id" TEXT NOT NULL,
    "gameId" TEXT,

    CONSTRAINT "LedgerLine_pkey" PRIMARY KEY ("id")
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

    CONSTRAINT "TableCode_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "Call" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "seatingId" TEXT,
    "kind" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "status" "CallStatus" NOT NULL,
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

    CONSTRAINT "Series_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FieldFile" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,

    CONSTRAINT "FieldFile_pkey" PRIMARY KEY ("id")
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

    CONSTRAINT "JobRun_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE INDEX "AuditEntry_gameId_idx" ON "AuditEntry"("gameId");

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
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE INDEX "Placing_memberId_date_idx" ON "Placing"("memberId", "date");

-- CreateIndex
CREATE INDEX "Placing_date_idx" ON "Placing"("date");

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
ALTER TABLE "LedgerLine" ADD CONSTRAINT "LedgerLine_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE SET NULL ON UPDATE CASCADE;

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
ALTER TABLE "Call" ADD CONSTRAINT "Call_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_callId_fkey" FOREIGN KEY ("callId") REFERENCES "Call"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FieldFile" ADD CONSTRAINT "FieldFile_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

