/** A game as USEBIO 1.2, with no element of our own, so that any program can read it. */
import { isTeamGame } from "@/lib/games/plan";
import type { ExportedGame } from "../exported-game";
import { handsetXml } from "./write-elements";
import { pairsXml } from "./write-pairs";
import { teamsXml } from "./write-teams";
import { element, leaves, type Xml } from "./write-xml";

const KINDS = {
  matchpoints: { type: "MP_PAIRS", boards: "MATCH_POINTS" },
  butler: { type: "BUTLER_PAIRS", boards: "IMPS" },
  "cross-imps": { type: "CROSS_IMP", boards: "CROSS_IMPS" },
  teams: { type: "TEAMS", boards: "IMPS" },
};

function resultsXml(game: ExportedGame): Xml[] {
  if (isTeamGame(game.record)) return teamsXml(game);
  const sections = pairsXml(game);
  if (sections.size < 2) return [...sections.values()].flat();
  const wrapped = [...sections].map(([name, parts]) =>
    element("SECTION", parts, { SECTION_ID: name }),
  );
  return [
    leaves({ SECTION_COUNT: sections.size }),
    element("SESSION", wrapped, { SESSION_ID: "1" }),
  ];
}

export function writeUsebio(game: ExportedGame): string {
  const { method, winners } = game.record.settings;
  const heading = leaves({
    PROGRAM_NAME: "Topboard",
    EVENT_DESCRIPTION: game.name,
    DATE: game.date.split("-").reverse().join("/"),
    WINNER_TYPE: winners,
    BOARD_SCORING_METHOD: KINDS[method].boards,
    MATCH_SCORING_METHOD: method === "teams" ? "VPS" : null,
    SESSION_COUNT: 1,
  });
  const parts = [
    element("CLUB", [leaves({ CLUB_NAME: game.club })]),
    element("EVENT", [heading, ...resultsXml(game)], { EVENT_TYPE: KINDS[method].type }),
    handsetXml(game.deals),
  ];
  const root = element("USEBIO", parts, { Version: "1.2" });
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ""].join("\r\n");
}
