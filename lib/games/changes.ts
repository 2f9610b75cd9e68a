/** What moved between two publications, in words that name no player. */
import { describeResult } from "@/lib/bridge/result";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { ordinal } from "@/lib/scoring/places";
import { explainLine } from "./explain-line";
import { contestantsById, titleOf } from "./names";
import { isTeamGame } from "./plan";
import type { GameRecord, Line } from "./record";
import type { ScoredGame, Standing } from "./scored";

export interface Snapshot {
  record: GameRecord;
  scored: ScoredGame;
}

export interface SnapshotWithField extends Snapshot {
  /** The standings across clubs, by the ids of the joined field. */
  overall?: Standing[];
}

export interface Change {
  text: string;
  /** Set where the change must stay hidden with a board. */
  board?: number;
}

function lineInWords(line: Line | undefined): string {
  return (
    (line && (explainLine(line) ?? (line.result && describeResult(line.result)))) ?? "no result"
  );
}

type Finish = Pick<Standing, "percent" | "points" | "place" | "tied">;

function finishInWords({ percent, points, place, tied }: Finish): string {
  const score = percent === null ? points.toFixed(2) : `${percent.toFixed(2)}%`;
  return place === null ? "unplaced" : `${tied ? "tied " : ""}${ordinal(place)} (${score})`;
}

/** Whether the director has only said that a margin already allows for the match's rulings. */
export function onlyConfirmsMargins(before: GameRecord, after: GameRecord): boolean {
  const bare = (record: GameRecord): GameRecord => ({
    ...record,
    matches: record.matches.map(({ marginAllowsFor: _, ...match }) => match),
  });
  return !isDeepEqual(before.matches, after.matches) && isDeepEqual(bare(before), bare(after));
}

export function describeChanges(before: Snapshot, after: Snapshot): Change[] {
  const contestants = contestantsById(after.record.contestants);
  const oldLines = new Map(before.record.lines.map((line) => [line.id, line]));
  const changes: Change[] = [];

  for (const line of after.record.lines) {
    const old = oldLines.get(line.id);
    if (isDeepEqual(old, line)) continue;
    const [was, now] = [lineInWords(old), lineInWords(line)];
    const pairs = [line.ns, line.ew].map((id) => contestants.get(id)?.label).join(" v ");
    const { board } = line;
    if (was !== now)
      changes.push({ board, text: `Board ${board}, ${pairs}: was ${was}; now ${now}.` });
  }
  for (const standing of after.scored.standings) {
    const old = before.scored.standings.find((row) => row.contestant === standing.contestant);
    const contestant = contestants.get(standing.contestant);
    if (!old || !contestant) continue;
    const title = titleOf(contestant, isTeamGame(after.record));
    const tell = (subject: string, was?: Finish, now?: Finish): void => {
      if (!was || !now || (was.place === now.place && was.tied === now.tied)) return;
      changes.push({ text: `${subject}: was ${finishInWords(was)}; now ${finishInWords(now)}.` });
    };
    tell(title, old, standing);
    tell(`${title}, over both sessions`, old.bothSessions, standing.bothSessions);
  }
  return changes;
}
