/** What importing a file would do. It writes nothing. */
import { compareStandings, describeDifferences } from "@/lib/formats/compare-standings";
import { contestantsById, playerNames } from "@/lib/games/names";
import type { Method } from "@/lib/games/plan";
import { scoreGame } from "@/lib/games/score-game";
import type { ScoredGame } from "@/lib/games/scored";
import { today } from "../club";
import { type Context, requireRole } from "../context";
import { type ExistingGame, findRepeat, findScheduledGame, type Repeat } from "./existing-games";
import { countPlayers, matchPlayers, type PlayerCounts } from "./match-members";
import { readUpload, type Upload, type UploadedEvent, usualTime } from "../upload";

export interface PreviewRow {
  label: string;
  names: string;
  place: number | null;
  tied: boolean;
  /** The percentage, or in an IMP or team game the points. */
  score: number | null;
  /** Only where the file says otherwise. */
  fileScore: number | null;
}

export interface EventPreview {
  title: string;
  club: string | null;
  date: string;
  /** False where `date` is only today's, for want of any other. */
  dated: boolean;
  time: string;
  method: Method;
  counts: { contestants: number; boards: number; results: number; adjusted: number; deals: number };
  players: PlayerCounts;
  officialAwards: boolean;
  /** How many scores the file has to compare with ours, and what differs. */
  compared: number;
  differences: string | null;
  warnings: string[];
  /** The first of each field, when there are more than a page can show. */
  ranking: PreviewRow[];
  repeat: Repeat | null;
  scheduled: ExistingGame | null;
}

const PLACES_SHOWN = 100;
const PROBLEMS_SHOWN = 5;

export function warningsOf({ warnings }: UploadedEvent, { problems }: ScoredGame): string[] {
  const more = problems.length - PROBLEMS_SHOWN;
  return [
    ...warnings,
    ...problems.slice(0, PROBLEMS_SHOWN).map(({ message }) => message),
    ...(more > 0 ? [`${more} more results are missing or need a look.`] : []),
  ];
}

async function previewOf(ctx: Context, event: UploadedEvent): Promise<EventPreview> {
  const { record, stored } = event;
  const { method } = record.settings;
  const scored = scoreGame(record, { date: event.date });
  const comparison = compareStandings(record, scored, stored);
  const fileScores = new Map(comparison.differences.map(({ label, theirs }) => [label, theirs]));
  const contestants = contestantsById(record.contestants);

  const ranking = scored.standings.flatMap(({ contestant: id, place, tied, percent, points }) => {
    const contestant = contestants.get(id);
    if (!contestant || (place ?? 0) > PLACES_SHOWN) return [];
    const { label, teamName } = contestant;
    const score = method === "matchpoints" ? percent : points;
    const names = teamName ?? playerNames(contestant);
    return { label, names, place, tied, score, fileScore: fileScores.get(label) ?? null };
  });
  return {
    title: event.name.slice(0, 100),
    club: event.club,
    date: event.date ?? (await today(ctx)),
    dated: event.date !== null,
    time: usualTime(event),
    method,
    counts: {
      contestants: record.contestants.length,
      boards: new Set(record.lines.map(({ board }) => board)).size,
      results: record.lines.filter(({ result, rulings }) => result || rulings.length > 0).length,
      adjusted: record.lines.filter(({ rulings }) => rulings.length > 0).length,
      deals: event.deals.length,
    },
    players: countPlayers(await matchPlayers(ctx.db, record.contestants)),
    officialAwards: stored.some(({ masterpoints }) => masterpoints),
    compared: comparison.compared,
    differences: describeDifferences(comparison, "the file"),
    warnings: warningsOf(event, scored),
    ranking: ranking.slice(0, 2 * PLACES_SHOWN),
    repeat: await findRepeat(ctx.db, event),
    scheduled: await findScheduledGame(ctx.db, event),
  };
}

/** One preview for each event in the file. */
export async function previewImport(ctx: Context, upload: Upload): Promise<EventPreview[]> {
  requireRole(ctx, "director");
  const previews: EventPreview[] = [];
  for (const event of await readUpload(upload)) previews.push(await previewOf(ctx, event));
  return previews;
}
