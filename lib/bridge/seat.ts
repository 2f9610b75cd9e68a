export const SEATS = ["N", "E", "S", "W"] as const;
export type Seat = (typeof SEATS)[number];

export const SIDES = ["NS", "EW"] as const;
export type Side = (typeof SIDES)[number];

export const SEAT_NAMES: Record<Seat, string> = { N: "North", E: "East", S: "South", W: "West" };
export const SIDE_NAMES: Record<Side, string> = { NS: "North-South", EW: "East-West" };

/** The seat `steps` places clockwise. One step is the left-hand opponent. */
export function seatAfter(seat: Seat, steps: number = 1): Seat {
  return SEATS[(((SEATS.indexOf(seat) + steps) % 4) + 4) % 4] as Seat;
}

export function partnerOf(seat: Seat): Seat {
  return seatAfter(seat, 2);
}

export function sideOf(seat: Seat): Side {
  return seat === "N" || seat === "S" ? "NS" : "EW";
}

export function otherSide(side: Side): Side {
  return side === "NS" ? "EW" : "NS";
}

/** Reads `N`, `n` or `North`. */
export function parseSeat(text: string): Seat | null {
  const word = text.trim().toUpperCase();
  return SEATS.find((seat) => seat === word || SEAT_NAMES[seat].toUpperCase() === word) ?? null;
}
