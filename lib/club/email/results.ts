/** Tells each player their result, and any correction to it. It reads what has been published. */
import { addDays, showDate } from "@/lib/dates/local-date";
import type { Game, Placing, Publication, Tx } from "@/lib/db/client";
import { groupBy } from "@/lib/equality/group-by";
import { type Finish, finishInWords, totalPlaced } from "@/lib/games/finish";
import { showAward } from "@/lib/games/standing-details";
import { roundAward } from "@/lib/scoring/masterpoints/working";
import { STORED } from "@/lib/stored/columns";
import { namesOf } from "../bookings/parties";
import { today } from "../club";
import type { Context } from "../context";
import { awardsAcross } from "../games/awards-across";
import { lockGames } from "../games/lock";
import { fromJson, toJson } from "../json";
import { isHall, transaction } from "../transaction";
import { type Message, queueMail, STALE_AFTER_MS, takesMail } from "../outbox/queue";

/** A game first published later than this is history being typed in, not news. */
const NEWS_DAYS = 7;
/** Corrections come in runs. Waiting for a pause makes one message of them. */
const SETTLE_MS = 5 * 60_000;

function finishOf(placing: Placing): Finish {
  const { place, tied, fieldSize, direction, official } = placing;
  const { percent, points } = totalPlaced(placing);
  const masterpoints = roundAward((placing.masterpoints ?? 0) + (placing.earlierAward ?? 0));
  const { section, sectionPlace, sectionTied, handicapPlace, handicapPercent } = placing;
  const others = { section, sectionPlace, sectionTied, handicapPlace, handicapPercent };
  return {
    rank: place === null ? null : { place, tied, fieldSize },
    direction,
    score: percent === null ? { points } : { percent },
    award: masterpoints ? { amount: masterpoints, official } : null,
    ...((sectionPlace ?? handicapPlace) !== null && { others }),
    ...(placing.bothPoints !== null && { bothSessions: true }),
  };
}

/** A further place, where the last message spoke of none, is no correction. */
function isAsTold(now: Finish, told: Finish | undefined): boolean {
  if (!told) return false;
  return finishInWords(told) === finishInWords(told.others ? now : { ...now, others: undefined });
}

const CORRECTED = "The results have been corrected.";

function before(was: Finish): string {
  return `Before the correction you were ${finishInWords(was)}.`;
}

function heading(game: Game, corrected: boolean): Pick<Message, "kind" | "subject"> {
  return {
    kind: corrected ? "correction" : "result",
    subject: `${corrected ? "Corrected result" : "Your result"}: ${game.title}, ${showDate(game.date, "short")}`,
  };
}

/** Those who were told a finish and now have none: not ranked, or named by mistake. */
async function tellUnplaced(
  tx: Tx,
  now: Date,
  game: Game,
  told: Record<string, Finish>,
  placedIds: Set<string>,
): Promise<void> {
  const members = await tx.member.findMany({
    where: { id: { in: Object.keys(told).filter((id) => !placedIds.has(id)) } },
    include: { mergedInto: true },
    orderBy: { name: "asc" },
  });
  const unplaced = members.flatMap(({ mergedInto, ...member }) => {
    const [reader, was] = [mergedInto ?? member, told[member.id]];
    return was && !placedIds.has(reader.id) ? { reader, was: before(was) } : [];
  });
  for (const group of groupBy(unplaced, ({ reader, was }) => `${reader.email} ${was}`).values()) {
    const readers = group.map(({ reader }) => reader);
    const finish = `${namesOf(readers)}, you no longer have a place in ${game.title} on ${showDate(game.date, "day")}.`;
    await queueMail(tx, now, readers, {
      ...heading(game, true),
      body: [CORRECTED, finish, group[0]?.was].join("\n\n"),
      path: `/games/${game.id}`,
      about: readers.map(({ id }) => id),
    });
  }
}

type Published = Pick<Publication, "number">;

async function tellResults(tx: Tx, now: Date, game: Game, publication: Published): Promise<void> {
  const gameId = game.id;
  const last = await tx.resultMailing.findUnique({ where: { gameId } });
  if (last && last.publication >= publication.number) return;
  const told = last ? fromJson(STORED.finishes, last.finishes) : {};
  const placings = await tx.placing.findMany({
    where: { gameId },
    include: { member: { include: { mergedInto: true, duplicates: true } } },
    orderBy: { member: { name: "asc" } },
  });

  // A couple who share an address get one message for each pair they are in.
  const messages = new Map<string, typeof placings>();
  const toldTo = ({ member }: (typeof placings)[number]): Finish | undefined =>
    [member, ...member.duplicates].map(({ id }) => told[id]).find(Boolean);
  for (const placing of placings) {
    const member = placing.member.mergedInto ?? placing.member;
    if (!takesMail(member) || isAsTold(finishOf(placing), toldTo(placing))) continue;
    const key = `${placing.contestantId} ${member.email}`;
    messages.set(key, [...(messages.get(key) ?? []), placing]);
  }
  const across = await awardsAcross(tx, placings);
  for (const group of messages.values()) {
    const [placing] = group;
    if (!placing) continue;
    const readers = group.map(({ member }) => member.mergedInto ?? member);
    const was = toldTo(placing);
    const finish = `${namesOf(readers)}, in ${game.title} on ${showDate(game.date, "day")} you finished ${finishInWords(finishOf(placing))}.`;
    const larger = across(placing);
    const paragraphs = [
      was && CORRECTED,
      finish,
      was && before(was),
      larger &&
        `Across clubs, your place so far would earn an estimated ${showAward(larger)}, in place of any award at the club.`,
    ];
    await queueMail(tx, now, readers, {
      ...heading(game, Boolean(was)),
      body: paragraphs.filter(Boolean).join("\n\n"),
      path: `/games/${gameId}/pairs/${encodeURIComponent(placing.contestantId)}`,
      about: readers.map(({ id }) => id),
    });
  }
  const placedIds = placings.map(({ member }) => member.mergedIntoId ?? member.id);
  await tellUnplaced(tx, now, game, told, new Set(placedIds));
  const finishes = Object.fromEntries(placings.map((row) => [row.memberId, finishOf(row)]));
  const mailing = { publication: publication.number, finishes: toJson(STORED.finishes, finishes) };
  await tx.resultMailing.upsert({
    where: { gameId },
    create: { gameId, ...mailing },
    update: mailing,
  });
}

/** Safe to run at any time, on any number of servers. Imported games are never mailed. */
export async function queueResultMail(ctx: Pick<Context, "db" | "now">): Promise<void> {
  const { db, now } = ctx;
  const newest = {
    orderBy: { number: "desc" },
    take: 1,
    select: { number: true, createdAt: true },
  } as const;
  const lately = { createdAt: { gt: new Date(now.getTime() - STALE_AFTER_MS) } };
  const games = await db.game.findMany({
    where: { status: "published", importDigest: null, publications: { some: lately } },
    include: { publications: newest },
  });
  if (games.length === 0 || (await isHall(db))) return;
  const mailings = await db.resultMailing.findMany({
    where: { gameId: { in: games.map(({ id }) => id) } },
  });
  const earliest = addDays(await today(ctx), -NEWS_DAYS);

  for (const {
    publications: [seen],
    ...game
  } of games) {
    const mailed = mailings.find(({ gameId }) => gameId === game.id);
    if (!seen || (mailed ? mailed.publication >= seen.number : game.date < earliest)) continue;
    if (mailed && now.getTime() - seen.createdAt.getTime() < SETTLE_MS) continue;
    await transaction(ctx, async (tx) => {
      await lockGames(tx, { id: game.id });
      const [publication] = await tx.publication.findMany({
        where: { gameId: game.id },
        ...newest,
      });
      if (publication) await tellResults(tx, now, game, publication);
    });
  }
}
