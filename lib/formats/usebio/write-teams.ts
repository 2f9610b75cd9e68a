import type { Match } from "@/lib/games/plan";
import { enteredLines, type ExportedGame, linesByBoard, rounded } from "../exported-game";
import { awardXml, playersXml, resultXml } from "./write-elements";
import { element, leaves, type Xml } from "./write-xml";

/** The participants, then every match. */
export function teamsXml({ record, scored }: ExportedGame): Xml[] {
  const labels = new Map<string | null, string>(
    record.contestants.map(({ id, label }) => [id, label]),
  );
  const standings = new Map(scored.standings.map((standing) => [standing.contestant, standing]));
  const results = new Map(scored.matches.map((result) => [result.match, result]));
  const entered = enteredLines(record);

  const teams = record.contestants.map((team) => {
    const standing = standings.get(team.id);
    const totals = leaves({
      TOTAL_SCORE: rounded(standing?.points),
      ADJUSTMENT: rounded(-(standing?.penalty ?? 0)) || null,
      PLACE: standing?.place,
    });
    const attributes = { TEAM_ID: team.label, TEAM_NAME: team.teamName ?? "" };
    return element("TEAM", [totals, awardXml(standing), playersXml(team)], attributes);
  });

  const matchXml = ({ id, round, home, away, boards }: Match): Xml => {
    const result = results.get(id);
    const travelers = [...linesByBoard(entered.filter(({ match }) => match === id))];
    const played = travelers.map(([board, lines]) => {
      const imps = result?.boards.find((each) => each.board === board)?.homeImps;
      const tables = lines.map((line) =>
        element("TRAVELLER_LINE", [
          leaves({
            DIRECTION: line.ns === home ? "NS" : "EW",
            NS_PAIR_NUMBER: labels.get(line.ns),
            EW_PAIR_NUMBER: labels.get(line.ew),
          }),
          resultXml(line, undefined),
        ]),
      );
      return element("BOARD", [leaves({ BOARD_NUMBER: board, IMPS: imps }), ...tables]);
    });
    const facts = leaves({
      ROUND_NUMBER: round,
      TEAM: labels.get(home),
      OPPOSING_TEAM: labels.get(away) ?? "0",
      START_BOARD_NUMBER: boards[0],
      END_BOARD_NUMBER: boards.at(-1),
      TEAM_SCORE: rounded(result?.homeVictoryPoints),
      OPPOSING_TEAM_SCORE: rounded(result?.awayVictoryPoints),
    });
    return element("MATCH", [facts, ...played]);
  };
  return [element("PARTICIPANTS", teams), ...record.matches.map(matchXml)];
}
