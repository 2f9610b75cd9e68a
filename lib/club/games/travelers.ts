/** Everything the director's keyboard screen needs, at once, so that it carries on without wifi. */
import { type Vulnerability, vulnerabilityOf } from "@/lib/bridge/board";
import { showResult } from "@/lib/bridge/result";
import { showInstant } from "@/lib/dates/local-date";
import { authorName } from "@/lib/games/author";
import { currentEntries, type Entry, heldEntries, scoreRulings } from "@/lib/games/entries";
import { explainLine } from "@/lib/games/explain-line";
import { playerNames, sectionCount } from "@/lib/games/names";
import type { Line } from "@/lib/games/record";
import { scoredLinesById } from "@/lib/games/scored";
import { isSettled } from "@/lib/games/line-state";
import { getClub } from "../club";
import type { Context } from "../context";
import { directedGame } from "./directed-game";
import { scoredOf } from "./publication";

export interface TravelerLine extends Line {
  vulnerable: Vulnerability;
  entryId: string | null;
  settled: boolean;
  ruling: string | null;
  /** A correction must say whether the ruling stays. */
  ruled: boolean;
  held: boolean;
  nsPoints: number | null;
  ewPoints: number | null;
  /** Oldest first; empty until there has been more than one entry. */
  history: string[];
}

export interface TravelerSheets {
  gameId: string;
  version: number;
  published: boolean;
  sections: number;
  contestants: Record<string, { label: string; names: string }>;
  lines: TravelerLine[];
  /** Those that a playing director has yet to play. */
  hiddenBoards: number[];
}

const VERBS: Record<Entry["status"], string> = {
  accepted: "entered",
  held: "offered",
  agreed: "confirmed",
  dismissed: "turned down",
};

function describeEntry(entry: Entry, sections: number, timeZone: string): string {
  const { status, result, createdAt } = entry;
  const what = result ? showResult(result) : "a blank";
  return `${authorName(entry, sections)} ${VERBS[status]} ${what} (${showInstant(createdAt, timeZone)})`;
}

export async function travelerSheets(ctx: Context, gameId: string): Promise<TravelerSheets> {
  const { game, record, entries, maySee } = await directedGame(ctx, gameId);
  const { timeZone } = await getClub(ctx);
  const scored = scoredLinesById(await scoredOf(ctx.db, { game, record }));
  const sections = sectionCount(record.lines);
  const current = currentEntries(entries);
  const held = new Set(heldEntries(entries).map(({ seatingId }) => seatingId));
  const histories = new Map<string, Entry[]>();
  for (const entry of entries)
    histories.set(entry.seatingId, [...(histories.get(entry.seatingId) ?? []), entry]);

  const lines = record.lines
    .filter(({ board }) => maySee(board))
    .map((line): TravelerLine => {
      const history = histories.get(line.id) ?? [];
      return {
        ...line,
        vulnerable: line.vulnerable ?? vulnerabilityOf(line.board),
        entryId: current.get(line.id)?.id ?? null,
        settled: isSettled(line),
        ruling: explainLine(line),
        ruled: scoreRulings(line).length > 0,
        held: held.has(line.id),
        nsPoints: scored.get(line.id)?.nsPoints ?? null,
        ewPoints: scored.get(line.id)?.ewPoints ?? null,
        history:
          history.length > 1
            ? history.map((entry) => describeEntry(entry, sections, timeZone))
            : [],
      };
    });
  return {
    gameId,
    version: game.version,
    published: game.status === "published",
    sections,
    contestants: Object.fromEntries(
      record.contestants.map((each) => [each.id, { label: each.label, names: playerNames(each) }]),
    ),
    lines,
    hiddenBoards: [...new Set(record.lines.map(({ board }) => board))].filter(
      (board) => !maySee(board),
    ),
  };
}
