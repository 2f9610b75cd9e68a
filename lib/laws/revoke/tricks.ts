/** Who won which tricks around a revoke, checked against the result and against each other. */
import { countTricks, type PlayedResult } from "@/lib/bridge/result";
import { type Seat, SEAT_NAMES, SIDE_NAMES, sideOf } from "@/lib/bridge/seat";
import type { Revoke } from "./report";

/** A revoke placed among the thirteen tricks. The counts are for the offender's side. */
export interface LocatedRevoke {
  revoke: Revoke;
  trick: number;
  wonBy: Seat;
  earlierTricks: number;
  wonRevokeTrick: boolean;
  laterTricks: number;
}

export function offendersTricks({ by }: Revoke, declarerTricks: number): number {
  return by === "defender" ? 13 - declarerTricks : declarerTricks;
}

/** A card of another suit wins only by ruffing. Under Law 43B2b the card was corrected first. */
function checkWinner(revoke: Revoke, wonBy: Seat, result: PlayedResult): void {
  if (wonBy !== revoke.offender || revoke.type !== "follow") return;
  if (revoke.raisedByBarredDummy && revoke.by === "declarer") return;
  const { strain } = result.contract;
  const cannot = `${SEAT_NAMES[wonBy]} cannot have won the trick`;
  if (strain === "NT") revoke.ask.reject(`${cannot}: a discard never wins in notrump.`, "wonBy");
  if (strain === revoke.suit) {
    revoke.ask.reject(`${cannot}: trumps were led, and a discard never wins.`, "wonBy");
  }
}

export function askLocation(revoke: Revoke, trick: number, result: PlayedResult): LocatedRevoke {
  const { ask, offender } = revoke;
  const side = SIDE_NAMES[sideOf(offender)];
  const total = offendersTricks(revoke, result.tricks);
  const inAll = `${side} won ${countTricks(total)} in all`;

  const wonBy = ask.seat("wonBy", {
    question: `Who won trick ${trick}?`,
    figure: { kind: "tricks", offender, trick },
    declarer: result.declarer,
  });
  checkWinner(revoke, wonBy, result);
  const wonRevokeTrick = sideOf(wonBy) === sideOf(offender);
  const others = total - Number(wonRevokeTrick);
  if (others < 0 || others > 12) {
    ask.reject(`${inAll}, so ${SEAT_NAMES[wonBy]} cannot have won trick ${trick}.`, "wonBy");
  }

  // Only possible counts are offered, but one given in a file gets a reason for its refusal.
  const possible = { min: Math.max(0, others - (trick - 1)), max: Math.min(13 - trick, others) };
  const laterTricks = ask.number("laterTricks", {
    question: `How many tricks did ${side} win after trick ${trick}?`,
    figure: { kind: "tricks", offender, trick, wonBy },
    ...(ask.has("laterTricks") ? { min: 0, max: 13 } : possible),
  });
  if (laterTricks > 13 - trick) {
    ask.reject(
      `${side} cannot have won ${countTricks(laterTricks)} after trick ${trick}, with only ${13 - trick} left to play.`,
      "laterTricks",
    );
  }
  if (laterTricks < possible.min || laterTricks > possible.max) {
    const bound =
      laterTricks > possible.max ? `at most ${possible.max}` : `at least ${possible.min}`;
    ask.reject(
      `${inAll}, so ${bound} came after trick ${trick}, not ${laterTricks}.`,
      "laterTricks",
    );
  }
  return { revoke, trick, wonBy, earlierTricks: others - laterTricks, wonRevokeTrick, laterTricks };
}

/** Declarer's tricks before the revoke trick, and with it. */
export function declarerCount(located: LocatedRevoke): { before: number; through: number } {
  const { revoke, trick, earlierTricks, wonRevokeTrick } = located;
  const defends = revoke.by === "defender";
  const before = defends ? trick - 1 - earlierTricks : earlierTricks;
  return { before, through: before + Number(wonRevokeTrick !== defends) };
}

/** Two accounts of the same play must agree. `placed` is earliest first. */
export function checkAgreement(located: LocatedRevoke[]): void {
  located.forEach((later, index) => {
    const earlier = located[index - 1];
    if (!earlier) return;
    const { ask } = later.revoke;
    if (earlier.trick === later.trick && earlier.wonBy !== later.wonBy) {
      ask.reject(`Trick ${later.trick} cannot have two winners.`, "wonBy");
    }
    const [first, second] = [declarerCount(earlier), declarerCount(later)];
    const between = second.before - first.through;
    const agree =
      earlier.trick === later.trick
        ? first.before === second.before
        : between >= 0 && between < later.trick - earlier.trick;
    if (!agree) {
      ask.reject(
        `The tricks won after the revokes at tricks ${earlier.trick} and ${later.trick} cannot both be right.`,
        "laterTricks",
      );
    }
  });
}
