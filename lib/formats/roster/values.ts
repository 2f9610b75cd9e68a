/** The cells of a roster, as people write them. Each reader gives null for what it cannot read. */
import { parseMoney } from "@/lib/money/cents";
import { headingKey } from "../table/header";

/** What people put in a cell to say that they have nothing to put. */
export function isBlank(cell: string): boolean {
  return /^(|[-–—?]+|n\/a|#n\/a|na|none|null|nan|unknown)$/i.test(cell);
}

/** A figure to two decimals, in hundredths. `1.234` is refused unless the file writes `12,50`. */
export function parseHundredths(cell: string, decimalComma = false): number | null {
  if (/^-?\d(\.\d+)?E[+-]?\d+$/i.test(cell)) return parseMoney(String(Number(cell)));
  const joined = cell
    .normalize("NFKC")
    .replace(/^(.*\d)-$/, "-$1")
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, "");
  return parseMoney(decimalComma ? joined.replace(/\.(?=\d{3}(?!\d))/g, "") : joined);
}

export function parseHolding(cell: string, decimalComma = false): number | null {
  const hundredths = parseHundredths(cell, decimalComma);
  return hundredths === null || hundredths < 0 ? null : hundredths / 100;
}

export function parseYesNo(cell: string): boolean | null {
  if (/^(y|yes|t|true|x|1(\.0+)?|✓|✔|n-?s|n\/s)$/i.test(cell)) return true;
  return /^(n|no|f|false|0(\.0+)?)$/i.test(cell) ? false : null;
}

/** Whether a status such as `Guest` or `Life member` means a visitor. */
export function parseVisitor(cell: string): boolean | null {
  const status = headingKey(cell);
  if (
    /visitor|guest|nonmember|notamember|inactive|former|resigned|^left$|^ex(member)?$/.test(status)
  )
    return true;
  return /member|active|current|full|life|regular|honorary|paid/.test(status) ? false : null;
}

/** Takes the address out of `Ann Ace <ann@example.com>` or a `mailto:` link. */
export function parseEmail(cell: string): string | null {
  const address = (/<([^<>]*)>$/.exec(cell)?.[1] ?? cell).replace(/^mailto:/i, "").toLowerCase();
  return address.length <= 254 && /^[\w'+.-]+@([a-z\d-]+\.)+[a-z]{2,}$/.test(address)
    ? address
    : null;
}

/** A spreadsheet that took the number for an amount has lost digits: `7.73555E+09`. */
export function parsePhone(cell: string): string | null {
  const phone = cell.replace(/\s*\(P\)/, "").replace(/^(\d{7,})\.0+$/, "$1");
  return phone.length <= 40 && /\d/.test(phone) && !/\dE\+?\d/i.test(phone) ? phone : null;
}
