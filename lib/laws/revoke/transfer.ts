/** Laws 64A and 64B: the tricks that move automatically after an established revoke. */
import { countTricks, type PlayedResult } from "@/lib/bridge/result";
import { otherSide, SEAT_NAMES, SIDE_NAMES, sideOf } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import type { TricksFigure } from "../engine/step";
import type { Noticed, Revoke } from "./report";
import { askLocation, checkAgreement, type LocatedRevoke } from "./tricks";

export function bothSidesRevoked(revokes: Revoke[]): boolean {
  return new Set(revokes.map(({ offender }) => sideOf(offender))).size === 2;
}

export function isRepeat(revoke: Revoke, revokes: Revoke[]): boolean {
  const first = revokes.find(
    (other) => other.offender === revoke.offender && other.suit === revoke.suit,
  );
  return first !== revoke;
}

/** Every reason why no trick moves for this revoke, each with its Law. */
function exemptions(revoke: Revoke, revokes: Revoke[], noticed: Noticed): [string, string][] {
  const reasons: [boolean, string, string][] = [
    [isRepeat(revoke, revokes), "64B2", "it repeats the same player's revoke in the same suit"],
    [revoke.by === "dummy", "64B3", "dummy's cards are face up for all to see"],
    [revoke.type === "penalty-card", "64B3", "the card not played was face up for all to see"],
    [
      noticed === "after-next-deal-call",
      "64B4",
      "an opponent had called on the next board before it was pointed out",
    ],
    [noticed === "after-round", "64B5", "the round was over before it was pointed out"],
    [revoke.trick === 12, "64B6", "it was at trick twelve"],
    [bothSidesRevoked(revokes), "64B7", "both sides revoked on this board"],
    [
      revoke.raisedByBarredDummy && revoke.by === "defender",
      "43B3",
      "dummy had lost the right to point it out",
    ],
  ];
  return reasons.filter(([applies]) => applies).map(([, law, reason]) => [law, reason]);
}

/** The tricks one revoke costs by itself. Declarer and dummy are different players here. */
function ruleOnTricks({
  revoke,
  trick,
  wonBy,
  wonRevokeTrick,
  laterTricks,
}: LocatedRevoke): number {
  const { ask, offender } = revoke;
  const [name, side] = [SEAT_NAMES[offender], SIDE_NAMES[sideOf(offender)]];
  const opponents = SIDE_NAMES[otherSide(sideOf(offender))];
  const revoked = `${name} revoked at trick ${trick}`;

  if (wonBy === offender && laterTricks > 0) {
    ask.rule(
      "64A1",
      `${revoked} and won it, and ${side} won again later, so that trick and one more go to ${opponents}.`,
    );
    return 2;
  }
  if (wonBy === offender) {
    ask.rule(
      "64A1",
      `${revoked} and won it, so that trick goes to ${opponents}. ${side} won nothing later, so no second trick moves.`,
    );
    return 1;
  }
  if (wonRevokeTrick || laterTricks > 0) {
    const won = wonRevokeTrick ? `${SEAT_NAMES[wonBy]} won it` : `${side} won a later trick`;
    ask.rule(
      "64A2",
      `${revoked} and did not win it, but ${won}, so one trick goes to ${opponents}.`,
    );
    return 1;
  }
  ask.rule(
    "64B1",
    `${revoked}, and ${side} won neither that trick nor a later one, so no trick moves.`,
  );
  return 0;
}

/**
 * The Law does not say how the transfers for two revokes overlap. Each trick moves at most once,
 * and only for a revoke on or before it, so the latest revoke takes its tricks first.
 */
function shareOut(due: Map<LocatedRevoke, number>): Map<LocatedRevoke, number> {
  const moved = new Map<LocatedRevoke, number>();
  let taken = 0;
  for (const [placed, tricks] of [...due].reverse()) {
    const available = Number(placed.wonRevokeTrick) + placed.laterTricks - taken;
    moved.set(placed, Math.min(tricks, available));
    taken += Math.min(tricks, available);
  }
  return moved;
}

function sum(counts: Map<LocatedRevoke, number>): number {
  return [...counts.values()].reduce((total, count) => total + count, 0);
}

function confirmOverlap(ask: Inquiry, due: Map<LocatedRevoke, number>, suggested: number): number {
  const tricks = ask.number("overlapTransfer", {
    question: "The revokes are claiming the same tricks. How many move in all?",
    role: "judgment",
    help: "The Laws do not cover this. The suggestion moves no trick twice, and none won before the revoke it pays for.",
    min: Math.max(...due.values()),
    max: suggested,
    notes: { [suggested]: "suggested" },
    ordinary: suggested,
  });
  ask.rule("64A", `No trick can move twice, so the transfer is ${countTricks(tricks)} in all.`);
  return tricks;
}

export interface Transfer {
  tricks: number;
  /** The revokes whose place among the tricks is known, earliest first. */
  placed: LocatedRevoke[];
  figures: TricksFigure[];
}

export function askTransfer(
  ask: Inquiry,
  revokes: Revoke[],
  result: PlayedResult,
  noticed: Noticed,
): Transfer {
  const locations = new Map<Revoke, LocatedRevoke>();
  const due = new Map<LocatedRevoke, number>();
  for (const revoke of revokes) {
    const { trick = 0, offender } = revoke;
    const exempt = exemptions(revoke, revokes, revoke.joined?.noticed ?? noticed);
    // At trick twelve the count may be from the replay, so the first play cannot be checked by it.
    const offered = trick !== 12 && revoke.ask.has("wonBy") && revoke.ask.has("laterTricks");
    const located = exempt.length === 0 || offered ? askLocation(revoke, trick, result) : undefined;
    if (located) locations.set(revoke, located);
    checkAgreement([...locations.values()]);

    if (located && exempt.length === 0) due.set(located, ruleOnTricks(located));
    else {
      const reasons = exempt.map(([, reason]) => reason).join(", and ");
      ask.rule(
        exempt.map(([law]) => law),
        `No trick moves for ${SEAT_NAMES[offender]}'s revoke at trick ${trick}: ${reasons}.`,
      );
    }
  }

  const moved = shareOut(due);
  const tricks = sum(moved) < sum(due) ? confirmOverlap(ask, due, sum(moved)) : sum(moved);
  const figures = revokes.map((revoke): TricksFigure => {
    const located = locations.get(revoke);
    const known = located && { wonBy: located.wonBy, laterTricks: located.laterTricks };
    const transferred = (located && moved.get(located)) ?? 0;
    return {
      kind: "tricks",
      offender: revoke.offender,
      trick: revoke.trick,
      ...known,
      transferred,
    };
  });
  return { tricks, placed: [...locations.values()], figures };
}
