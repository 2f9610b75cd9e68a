import { plainNotation, SUIT_NAMES, SUIT_SYMBOLS } from "./card";

/** In bidding order, lowest first. */
export const STRAINS = ["C", "D", "H", "S", "NT"] as const;
export type Strain = (typeof STRAINS)[number];

export const LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;
export type Level = (typeof LEVELS)[number];

export const RISKS = ["", "X", "XX"] as const;
export type Risk = (typeof RISKS)[number];

export interface Contract {
  level: Level;
  strain: Strain;
  risk: Risk;
}

export const STRAIN_SYMBOLS: Record<Strain, string> = { ...SUIT_SYMBOLS, NT: "NT" };
export const STRAIN_NAMES: Record<Strain, string> = { ...SUIT_NAMES, NT: "notrump" };

/** Reads `4S`, `3n`, `3 NT`, `4♠x` or `2H**`. A pass-out is not a contract: see `isPassOut`. */
export function parseContract(text: string): Contract | null {
  const match = /^([1-7])(NT|N|[SHDC])(X{0,2})$/.exec(plainNotation(text).replace(/[*×]/g, "X"));
  if (!match) return null;
  return {
    level: Number(match[1]) as Level,
    strain: (match[2] === "N" ? "NT" : match[2]) as Strain,
    risk: match[3] as Risk,
  };
}

export function isPassOut(text: string): boolean {
  return /^(P|PO|AP|PASS|PASSED|PASS-?OUT|PASSED-?OUT|ALLPASS)$/.test(plainNotation(text));
}

/** The notation of files and the API: `4S`, `3NT`, `2HX`. */
export function writeContract({ level, strain, risk }: Contract): string {
  return `${level}${strain}${risk}`;
}

/** For people: `4♠`, `3NT`, `2♥X`. */
export function showContract({ level, strain, risk }: Contract): string {
  return `${level}${STRAIN_SYMBOLS[strain]}${risk}`;
}

export function tricksNeeded(contract: Contract): number {
  return contract.level + 6;
}
