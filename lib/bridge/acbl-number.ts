/** ACBL player numbers: seven digits, the first written as J to R (1 to 9) by a Life Master. */

const LIFE_MASTER_LETTERS = "JKLMNOPQR";

export interface AcblNumber {
  /** As its owner writes it, letter included. */
  text: string;
  /** All digits, and so the same before and after becoming a Life Master. */
  key: string;
  lifeMaster: boolean;
}

/** Null unless it has the right shape and its check digit agrees. */
export function parseAcblNumber(typed: string): AcblNumber | null {
  const text = typed.replace(/[\s#,.-]/g, "").toUpperCase();
  if (!/^[\dJ-R]\d{6}$/.test(text) || /^0+$/.test(text)) return null;
  const letter = LIFE_MASTER_LETTERS.indexOf(text.charAt(0));
  const key = letter === -1 ? text : `${letter + 1}${text.slice(1)}`;
  return checkDigit(key.slice(0, 6)) === Number(key[6])
    ? { text, key, lifeMaster: letter !== -1 }
    : null;
}

export function acblNumberKey(typed: string | null | undefined): string | null {
  return parseAcblNumber(typed ?? "")?.key ?? null;
}

/** The digit that makes the sum weighted 7 down to 1 a multiple of 11. Null where it would be 10. */
export function checkDigit(firstSix: string): number | null {
  const sum = [...firstSix].reduce((total, digit, at) => total + Number(digit) * (7 - at), 0);
  const digit = (11 - (sum % 11)) % 11;
  return digit === 10 ? null : digit;
}

export function acblNumberProblem(typed: string): string {
  return `“${typed}” is not an ACBL number: it has seven characters, the last of which checks the others.`;
}

/** A stored number as its owner writes it. */
export function showAcblNumber(key: string | null, lifeMaster: boolean): string {
  if (key === null) return "";
  const letter = lifeMaster ? LIFE_MASTER_LETTERS.charAt(Number(key[0]) - 1) : "";
  return letter ? letter + key.slice(1) : key;
}
