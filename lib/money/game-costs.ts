/** What a game costs the club: the ACBL's fees, and what it pays out every time. */
import type { Cents } from "./cents";

export interface Rates {
  tableFee: Cents;
  /** In place of the table fee, in a game of fewer than 18 boards. */
  shortTableFee: Cents;
  gameFee: Cents;
  /** Rent, the director's pay and the like. */
  usualCosts: Cents;
  /** The extra a table for a fund or a STaC's sponsor, by the id of the kind of game. */
  fundFees: Record<string, Cents>;
}

/**
 * The table fees and the charity fee are those in ACBL game records of 2026. The Grass Roots and
 * STaC fees come from older price lists, and a manager should confirm them.
 */
export const STARTING_RATES: Rates = {
  tableFee: 125,
  shortTableFee: 90,
  gameFee: 0,
  usualCosts: 0,
  fundFees: {
    "grass-roots": 400,
    "unit-stac": 600,
    "district-stac": 600,
    "acbl-wide-charity": 635,
  },
};

const FULL_GAME_BOARDS = 18;

export interface GameCosts {
  tableFees: Cents;
  fundFees: Cents;
  usualCosts: Cents;
}

/** A half table is billed as a whole one, and a free play's table is billed like any other. */
export function gameCosts(
  { tables, boards, kindId }: { tables: number; boards: number; kindId: string },
  rates: Rates,
): GameCosts {
  const billed = Math.ceil(tables);
  if (billed === 0) return { tableFees: 0, fundFees: 0, usualCosts: 0 };
  const short = boards > 0 && boards < FULL_GAME_BOARDS;
  return {
    tableFees: billed * (short ? rates.shortTableFee : rates.tableFee) + rates.gameFee,
    fundFees: billed * (rates.fundFees[kindId] ?? 0),
    usualCosts: rates.usualCosts,
  };
}
