import type { Contestant, GameSettings, Match } from "@/lib/games/plan";
import type { GameRecord } from "@/lib/games/record";
import type { ImportedEvent, StoredStanding } from "../imported-event";
import { rulingsFromFile } from "../results/rulings";
import { quote, type Source, tidy } from "../results/source";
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

interface Teams {
  byNumber: Map<string, Contestant>;
  byPair: Map<string, Contestant>;
}

/** The file does not name its victory point scale, so it is told from the shape of the awards. */
function scaleOf(matches: XmlElement[]): GameSettings["victoryPoints"] {
  const awards = matches.flatMap((match) => {
    const home = parseNumber(textOf(match, "TEAM_SCORE"));
    const away = parseNumber(textOf(match, "OPPOSING_TEAM_SCORE"));
    return home === null || away === null ? [] : [{ home, total: Math.round(home + away) }];
  });
  const mostlyTotal = (total: number): boolean =>
    awards.filter((award) => award.total === total).length * 2 > awards.length;
  const short = matches.every((match) => childrenOf(match, "BOARD").length <= 4);

  if (mostlyTotal(30)) return "acbl-30";
  if (mostlyTotal(1)) return "win-loss";
  if (awards.some(({ home }) => !Number.isInteger(home * 2))) return "wbf";
  if (short) return "ebu-short";
  return mostlyTotal(20) ? "acbl-20" : "wbf";
}

function readTeams(section: Section, record: GameRecord, stored: StoredStanding[]): Teams {
  const teams: Teams = { byNumber: new Map(), byPair: new Map() };
  for (const element of childrenOf(section.participants, "TEAM")) {
    const number = tidy(element.attributes.TEAM_ID ?? textOf(element, "TEAM_NUMBER"), 40);
    if (teams.byNumber.has(number)) continue;
    const teamName = tidy(element.attributes.TEAM_NAME ?? textOf(element, "TEAM_NAME"));
    const adjustment = parseNumber(textOf(element, "ADJUSTMENT"));
    // A player in two partnerships is listed under each.
    const players = new Map(playersOf(element).map((p) => [`${p.name}|${p.number}`, p]));
    const team: Contestant = {
      id: `t${record.contestants.length + 1}`,
      label: number,
      section: section.name,
      direction: null,
      players: [...players.values()],
      ...(teamName && { teamName }),
      ...(adjustment && { adjustment }),
    };
    record.contestants.push(team);
    stored.push({ contestant: team.id, ...storedOf(element) });
    teams.byNumber.set(number, team);
    for (const pair of childrenOf(element, "PAIR")) {
      teams.byPair.set(textOf(pair, "PAIR_NUMBER"), team);
    }
  }
  return teams;
}

function readMatch(element: XmlElement, teams: Teams, record: GameRecord, source: Source): void {
  const teamIn = (tag: string): Contestant => {
    const team = teams.byNumber.get(textOf(element, tag));
    if (team) return team;
    throw source.error(element.line, `team ${quote(textOf(element, tag))} is not a participant`);
  };
  const home = teamIn("TEAM");
  const away = /^(0|bye|)$/i.test(textOf(element, "OPPOSING_TEAM"))
    ? null
    : teamIn("OPPOSING_TEAM");
  if (home === away) throw source.error(element.line, `team ${home.label} is its own opponent`);

  const id = `m${record.matches.length + 1}`;
  const round = parseWhole(textOf(element, "ROUND_NUMBER"), 1, 999) ?? 1;
  const match: Match = { id, round, home: home.id, away: away?.id ?? null, boards: [] };
  record.matches.push(match);
  if (!away) return;

  for (const boardElement of childrenOf(element, "BOARD")) {
    const board = boardNumberOf(boardElement, source);
    if (match.boards.includes(board)) {
      throw source.error(boardElement.line, `board ${board} is in the same match twice`);
    }
    match.boards.push(board);
    const seated = new Set<Contestant>();
    for (const line of childrenOf(boardElement, "TRAVELLER_LINE")) {
      const nsPair = textOf(line, "NS_PAIR_NUMBER");
      const direction = directionOf(line);
      const stated: Contestant | null = direction && (direction === "NS" ? home : away);
      const ns: Contestant | undefined =
        stated ?? teams.byPair.get(nsPair) ?? teams.byNumber.get(nsPair);
      if ((ns !== home && ns !== away) || seated.has(ns)) {
        throw source.error(line.line, `board ${board} needs each team North-South at one table`);
      }
      seated.add(ns);
      const { result, adjustments } = outcomeOf(line, board, source);
      record.lines.push({
        id: `s${record.lines.length + 1}`,
        board,
        section: home.section,
        round,
        table: parseWhole(ns.label, 1, 99_999),
        ns: ns.id,
        ew: ns === home ? away.id : home.id,
        match: id,
        result,
        rulings: rulingsFromFile(adjustments),
      });
    }
  }
  if (match.boards.length === 0) {
    source.warn(element.line, `the match of ${home.label} and ${away.label} has no boards`);
  }
}

export function readUsebioTeams(
  event: XmlElement,
  sections: Section[],
  source: Source,
): Pick<ImportedEvent, "record" | "stored"> {
  if (/PAB|AGGREGATE/i.test(textOf(event, "BOARD_SCORING_METHOD"))) {
    throw source.error(event.line, "only team games scored by IMPs can be read");
  }
  if (/IMP/i.test(textOf(event, "MATCH_SCORING_METHOD"))) {
    source.warn(null, "the file ranks teams by total IMPs; here they are ranked by victory points");
  }
  const victoryPoints = scaleOf(descendantsOf(event, "MATCH"));
  const record: GameRecord = {
    settings: { method: "teams", rules: "ebu", winners: 1, victoryPoints },
    contestants: [],
    lines: [],
    movements: [],
    matches: [],
    margins: [],
  };
  const stored: StoredStanding[] = [];
  for (const section of sections) {
    const teams = readTeams(section, record, stored);
    for (const match of childrenOf(section.element, "MATCH")) {
      readMatch(match, teams, record, source);
    }
  }
  if (record.lines.length === 0) throw source.error(null, "there are no table results in it");
  if (new Set(record.contestants.map(({ label }) => label)).size < record.contestants.length) {
    for (const team of record.contestants) team.label = `${team.section}-${team.label}`;
  }
  return { record, stored };
}
