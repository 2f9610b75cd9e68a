/** What a game's format and kind give it by default. Pure, so that the game form can use it too. */
import type { Cents } from "@/lib/money/cents";

interface Format {
  name: string;
  fee: Cents;
}

interface Kind {
  name: string;
  fee: Cents | null;
}

export const REGULAR_KIND = "regular";

export function usualTitle(format: Format, kind: Kind & { id: string }): string {
  return kind.id === REGULAR_KIND ? format.name : `${format.name} ${kind.name}`;
}

export function usualFee(format: Format, kind: Kind): Cents {
  return kind.fee ?? format.fee;
}

/** A fee that the club chose for the game. It stays when the format or the kind changes. */
export function hasOwnFee(game: { fee: Cents | null; format: Format; kind: Kind }): boolean {
  return game.fee !== usualFee(game.format, game.kind);
}
