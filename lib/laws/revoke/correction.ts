/** Law 62: putting a revoke right. */
import { partnerOf, SEAT_NAMES, seatAfter, sideOf } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import type { Revoke } from "./report";

/** Law 62B. Returns whether the withdrawn card becomes a penalty card. */
export function replaceCard({ ask, offender, by, type, unusual }: Revoke): boolean {
  const name = SEAT_NAMES[offender];
  const replace = `${name} takes the card back and plays a legal one`;
  if (by !== "defender" || unusual?.includes("faced")) {
    ask.rule("62B2", `${replace}, with no further penalty.`);
    return false;
  }
  ask.rule(
    "62B1",
    `${replace}. The withdrawn card stays face up as a major penalty card: it must be played at the first legal chance, and if ${SEAT_NAMES[partnerOf(offender)]} gets the lead first, declarer may require or forbid its suit.`,
  );
  if (type === "penalty-card") {
    ask.rule("52B", "Declarer may instead accept the card played, and the penalty card remains.");
  }
  return true;
}

/** Law 62C1 and 62C2. Returns whether the offender's partner now has a penalty card. */
export function changeLaterCards({ ask, offender, by }: Revoke): boolean {
  const [left, partner] = [SEAT_NAMES[seatAfter(offender)], SEAT_NAMES[partnerOf(offender)]];
  const right = SEAT_NAMES[seatAfter(offender, 3)];
  const playedAfter = ask.yesNo("playedAfter", {
    question: `Has ${left} or ${right} played a card since the revoke?`,
    ordinary: false,
  });
  if (!playedAfter) return false;

  ask.rule("62C1", `${left} and ${right} may each take back a card played after the revoke.`);
  const leftChanges = ask.yesNo("nextPlayerChanges", {
    question: `Does ${left} take back a card played to the revoke trick?`,
    role: "choice",
    script: [
      `${left} and ${right}, if you played a card after the revoke you may change it, at no cost.`,
      `If ${left} changes a card, ${partner} may then change one too. Otherwise ${partner} may not.`,
    ],
    ordinary: false,
  });
  if (!leftChanges) {
    ask.rule("62C2", `Any card ${partner} played stands, because ${left} did not change.`);
    return false;
  }

  const defends = by === "defender";
  const partnerChanges = ask.yesNo("partnerChanges", {
    question: `Does ${partner} take back a card played after ${left}'s?`,
    role: "choice",
    script: [
      `${partner}, if you played after ${left} you may change your card.`,
      ...(defends ? ["If you do, the card you take back becomes a penalty card."] : []),
    ],
    ordinary: false,
  });
  if (partnerChanges) {
    ask.rule(
      "62C2",
      `${partner} changes a card${defends ? ", which becomes a penalty card" : ""}.`,
    );
  }
  ask.rule("16C", "The offending side may not use what it learned from any withdrawn card.");
  return partnerChanges && defends;
}

/** Law 62C3: both sides revoked on one trick, and only one of them has played on. */
export function crossedOnOneTrick(revokes: Revoke[]): Revoke[] {
  const crossed = (a: Revoke, b: Revoke): boolean =>
    a.trick === b.trick &&
    sideOf(a.offender) !== sideOf(b.offender) &&
    a.established !== b.established;
  return revokes.filter((revoke) => revokes.some((other) => crossed(revoke, other)));
}

/** Law 62D. Returns whether the trick-twelve revoke is corrected. */
export function correctsTrickTwelve(ask: Inquiry, revoke: Revoke, noticedLate: boolean): boolean {
  const { offender, by } = revoke;
  const returned =
    (noticedLate && !ask.has("handsReturned")) ||
    ask.yesNo("handsReturned", {
      question: "Were all four hands back in the board when the revoke was found?",
      laws: ["62D1"],
    });
  if (returned) return false;
  if (noticedLate) {
    ask.reject(
      "The hands must be back in the board once the players have moved on.",
      "handsReturned",
    );
  }

  ask.rule(
    "62D1",
    "A revoke at trick twelve is always corrected, and the last two tricks are replayed.",
  );
  if (by === "defender") {
    ask.rule(
      "62D2",
      `If ${SEAT_NAMES[partnerOf(offender)]} had not yet played to trick twelve, the choice of card may not be helped by having seen ${SEAT_NAMES[offender]}'s.`,
    );
  }
  return true;
}
