import type { Method } from "@/lib/games/plan";
import type { ImportedEvent } from "../imported-event";
import { assemblePairsGame, type ListedPair, type ResultRow } from "../results/pairs-game";
import type { Source } from "../results/source";
import { parseNumber, parseWhole } from "../results/values";
import {
  boardNumberOf,
  directionOf,
  outcomeOf,
  playersOf,
  type Section,
  storedOf,
} from "./elements";
import { childrenOf, descendantsOf, textOf, type XmlElement } from "./xml";

function methodOf(event: XmlElement, type: string, source: Source): Method {
  const kind = `${type} ${textOf(event, "BOARD_SCORING_METHOD")}`.toUpperCase();
  if (kind.includes("CROSS_IMP")) return "cross-imps";
  if (kind.includes("BUTLER") || kind.includes("IMPS")) return "butler";
  if (/AGGREGATE|TOTAL_POINTS/.test(kind)) {
    throw source.error(event.line, "games scored by total points cannot be read");
  }
  return "matchpoints";
}

function listedPairs({ name, participants }: Section): ListedPair[] {
  return childrenOf(participants, "PAIR").map((pair) => ({
    section: name,
    number: textOf(pair, "PAIR_NUMBER"),
    direction: directionOf(pair),
    players: playersOf(pair),
    adjustment: parseNumber(textOf(pair, "ADJUSTMENT")) ?? undefined,
    stored: storedOf(pair),
  }));
}

/** Swiss pairs put each table's boards, and sometimes its pair numbers, inside a MATCH. */
function rowsOf({ name, element }: Section, source: Source): ResultRow[] {
  return [element, ...childrenOf(element, "MATCH")].flatMap((parent) =>
    childrenOf(parent, "BOARD").flatMap((boardElement) => {
      const board = boardNumberOf(boardElement, source);
      return childrenOf(boardElement, "TRAVELLER_LINE").map((line): ResultRow => {
        const inherited = (tag: string): string =>
          textOf(line, tag) || (parent === element ? "" : textOf(parent, tag));
        return {
          location: line.line,
          board,
          section: name,
          round: parseWhole(inherited("ROUND_NUMBER"), 1, 999),
          table: parseWhole(inherited("TABLE_NUMBER"), 1, 99_999),
          ns: inherited("NS_PAIR_NUMBER"),
          ew: inherited("EW_PAIR_NUMBER"),
          ...outcomeOf(line, board, source),
        };
      });
    }),
  );
}

/**
 * No element says whether sections were matchpointed together. The top shows it: the two sides
 * of a line share 2 points for each other table that the board is compared with. Points that
 * are missing or fit no top show nothing, and the sections are then scored together.
 */
function isScoredApart({ element }: Section): boolean {
  const boards = childrenOf(element, "BOARD").map((board) => childrenOf(board, "TRAVELLER_LINE"));
  const ownTop = 2 * (boards.reduce((most, lines) => Math.max(most, lines.length), 0) - 1);
  const pointsOf = (line: XmlElement, side: string): number =>
    parseNumber(textOf(line, `${side}_MATCH_POINTS`)) ?? NaN;
  const onOwnTop = boards.flatMap((lines) =>
    lines.map((line) => {
      const top = pointsOf(line, "NS") + pointsOf(line, "EW");
      return [ownTop, 2 * (lines.length - 1)].some((own) => own > 0 && Math.abs(top - own) < 0.5);
    }),
  );
  return onOwnTop.filter(Boolean).length * 2 > onOwnTop.length;
}

function poolsOf(sections: Section[]): string[][] | undefined {
  const apart = sections.length > 1 ? sections.filter(isScoredApart) : [];
  if (apart.length === 0) return undefined;
  const together = sections.filter((section) => !apart.includes(section)).map(({ name }) => name);
  return [...apart.map(({ name }) => [name]), ...(together.length ? [together] : [])];
}

export function readUsebioPairs(
  event: XmlElement,
  type: string,
  sections: Section[],
  source: Source,
): Pick<ImportedEvent, "record" | "stored"> {
  if (descendantsOf(event, "MATCH").length > 0) {
    source.warn(null, "Swiss pairs are ranked here on their boards, without victory points");
  }
  const winnerType = textOf(event, "WINNER_TYPE");
  const pools = poolsOf(sections);
  return assemblePairsGame(
    {
      rows: sections.flatMap((section) => rowsOf(section, source)),
      listed: sections.flatMap(listedPairs),
      settings: {
        method: methodOf(event, type, source),
        rules: "ebu",
        winners: winnerType === "2" ? 2 : winnerType === "1" ? 1 : undefined,
        ...(pools && { pools }),
      },
    },
    source,
  );
}
