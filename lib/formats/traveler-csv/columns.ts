import type { HeaderSpec } from "../table/header";

const NAMES = {
  board: ["bd", "brd", "board no", "board number", "board num"],
  ns: ["ns pair", "pair ns", "north south", "ns pair number", "ns no", "ns number"],
  ew: ["ew pair", "pair ew", "east west", "ew pair number", "ew no", "ew number"],
  contract: ["bid"],
  declarer: ["by", "dec", "decl", "played by"],
  tricks: ["tricks taken", "tricks won", "tks"],
  result: ["res"],
  score: ["ns score", "score ns"],
  ew_score: ["score ew"],
  transfer: ["transferred", "transfers", "tricks transferred"],
  ns_adjusted: ["ns adj", "adjusted ns", "ns adjustment", "adjusted"],
  ew_adjusted: ["ew adj", "adjusted ew", "ew adjustment"],
  group: ["fouled group"],
  section: ["sect"],
  round: ["rnd"],
  table: ["tbl"],
  lead: ["opening lead"],
  vulnerable: ["vul", "vulnerability"],
  ns_names: ["ns players"],
  ew_names: ["ew players"],
  ns_penalty: [],
  ew_penalty: [],
  event: [],
  date: [],
  method: [],
  rules: [],
  winners: [],
  pool: [],
} as const;

export type Column = keyof typeof NAMES;

export const REQUIRED_COLUMNS = ["board", "ns", "ew"] as const;

export const TRAVELER_HEADER: HeaderSpec<Column> = {
  names: NAMES,
  // Two are enough to know the header, so that the message can name the third.
  isEnough: (columns) => REQUIRED_COLUMNS.filter((name) => name in columns).length >= 2,
};
