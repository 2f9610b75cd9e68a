import { type Seat, type Side, seatAfter } from "./seat";

export type Vulnerability = "None" | "NS" | "EW" | "All";

export const VULNERABILITY_NAMES: Record<Vulnerability, string> = {
  None: "Neither side vulnerable",
  NS: "North-South vulnerable",
  EW: "East-West vulnerable",
  All: "Both sides vulnerable",
};

const CYCLE: readonly Vulnerability[] = ["None", "NS", "EW", "All"];

/** Law 2: the deal moves one seat clockwise with each board. */
export function dealerOf(board: number): Seat {
  return seatAfter("N", board - 1);
}

/** Law 2: each block of four boards starts one place further round the cycle. */
export function vulnerabilityOf(board: number): Vulnerability {
  const index = (board - 1) % 16;
  return CYCLE[(index + Math.floor(index / 4)) % 4] as Vulnerability;
}

export function isVulnerable(vulnerability: Vulnerability, side: Side): boolean {
  return vulnerability === "All" || vulnerability === side;
}
