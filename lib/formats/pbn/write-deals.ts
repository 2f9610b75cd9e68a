import { dealerOf, type Vulnerability, vulnerabilityOf } from "@/lib/bridge/board";
import type { HandRecord } from "@/lib/bridge/deal";
import { writeAnalysis } from "./analysis";
import { writeDeal } from "./deal-notation";
import { writeFile, writeTag } from "./records";

export interface PbnHeading {
  name?: string | null;
  club?: string | null;
  /** `YYYY-MM-DD`. */
  date?: string | null;
}

export interface BoardFacts {
  board: number;
  hands?: HandRecord;
  /** As the board was played, where that was not as the hand record or Law 2 has it. */
  vulnerable?: Vulnerability;
  scoring?: string;
}

/** The fifteen tags that PBN's export form requires, in its order, then any analysis. */
export function writeBoard(heading: PbnHeading, facts: BoardFacts): string[] {
  const { board, hands, vulnerable, scoring } = facts;
  const tags = {
    Event: heading.name ?? "",
    Site: heading.club ?? "",
    Date: heading.date?.replaceAll("-", ".") ?? "",
    Board: String(board),
    West: "",
    North: "",
    East: "",
    South: "",
    Dealer: hands?.dealer ?? dealerOf(board),
    Vulnerable: vulnerable ?? hands?.vulnerable ?? vulnerabilityOf(board),
    Deal: hands ? writeDeal(hands.deal) : "",
    Scoring: scoring ?? "",
    Declarer: "",
    Contract: "",
    Result: "",
  };
  return [
    ...Object.entries(tags).map(([name, value]) => writeTag(name, value)),
    ...(hands ? writeAnalysis(hands) : []),
  ];
}

/** A file for a dealing machine or a hand-record printer. */
export function writePbnDeals(boards: readonly HandRecord[], heading: PbnHeading = {}): string {
  return writeFile(boards.map((hands) => writeBoard(heading, { board: hands.board, hands })));
}
