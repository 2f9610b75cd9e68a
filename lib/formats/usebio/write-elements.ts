/** The USEBIO elements that pairs and teams events share, written. */
import { SUIT_NAMES, SUITS } from "@/lib/bridge/card";
import { writeContract } from "@/lib/bridge/contract";
import type { HandRecord } from "@/lib/bridge/deal";
import { SEAT_NAMES, SEATS } from "@/lib/bridge/seat";
import { lineOutcome } from "@/lib/games/line-outcome";
import type { Contestant } from "@/lib/games/plan";
import type { Line } from "@/lib/games/record";
import type { ScoredLine, Standing } from "@/lib/games/scored";
import type { SideAward } from "@/lib/scoring/side-award";
import { resultAfterTransfer } from "../exported-game";
import { writeHand } from "../pbn/deal-notation";
import { element, leaves, type Xml } from "./write-xml";

const AVERAGE_PERCENTS = { "A+": 60, A: 50, "A-": 40 };

function share(award: SideAward | null, earned: number | null | undefined): string {
  const stated = award?.kind === "percent" ? award.percent : 50;
  const percent = earned ?? (award?.kind === "average" ? AVERAGE_PERCENTS[award.average] : stated);
  return String(Math.round(Math.min(100, Math.max(0, percent)))).padStart(2, "0");
}

/** A line holds one score or two whole percentages, so any other award goes as what it earned. */
export function resultXml(line: Line, scored: ScoredLine | undefined): Xml {
  const { status, ns, ew, nsScore, tableScore } = lineOutcome(line);
  if (status !== "scored") return leaves({ CONTRACT: "NP" });
  if (nsScore === null) {
    return leaves({ SCORE: `A${share(ns, scored?.nsPercent)}${share(ew, scored?.ewPercent)}` });
  }
  const result = nsScore === tableScore ? resultAfterTransfer(line) : null;
  const play = result?.kind === "played" ? result : null;
  return leaves({
    CONTRACT: play ? writeContract(play.contract) : nsScore === 0 ? "PASS" : null,
    PLAYED_BY: play?.declarer,
    LEAD: play?.lead,
    TRICKS: play?.tricks,
    SCORE: nsScore,
  });
}

export function playersXml({ players }: Contestant): Xml {
  return players.flatMap(({ name, number }) =>
    element("PLAYER", [leaves({ PLAYER_NAME: name, NATIONAL_ID_NUMBER: number })]),
  );
}

/** Only an official award: whoever reads the file would take an estimate for one. */
export function awardXml(standing: Standing | undefined): Xml {
  const award = standing?.masterpoints;
  if (!award?.official) return [];
  const amount = Math.round(award.amount * 100);
  return element("MASTER_POINTS", [
    leaves({ MASTER_POINTS_AWARDED: amount, MASTER_POINT_TYPE: award.color.toUpperCase() }),
  ]);
}

export function handsetXml(deals: HandRecord[]): Xml {
  if (deals.length === 0) return [];
  const boards = deals.map(({ board, deal }) => {
    const hands = SEATS.map((seat) => {
      const holdings = writeHand(deal[seat]).split(".");
      const suits = SUITS.map((suit, at) => {
        const name = SUIT_NAMES[suit].toUpperCase();
        return `<${name}>${holdings[at]}</${name}>`;
      });
      return element("HAND", [leaves({ DIRECTION: SEAT_NAMES[seat] }), suits]);
    });
    return element("BOARD", [leaves({ BOARD_NUMBER: board }), ...hands]);
  });
  return element("HANDSET", boards);
}
