/** Director calls: ruling, amending and withdrawing. */
import { randomUUID } from "node:crypto";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import type { Context } from "@/lib/club/context";
import { gameResults } from "@/lib/club/results/results";
import { scoredLinesById } from "@/lib/games/scored";
import { outcomeOf, tableScore } from "../count/board";
import type { Club } from "../model/club";
import { type Call, callsOn, nameSeating, type Seating, seatingOf, wasPlayed } from "../model/game";
import { tablesInPlay } from "../model/room";
import { mustEqual, show } from "../rules";
import { type Action, SCORED_TWICE, type Subject } from "../step";
import { currentEntryId } from "./entries";
import {
  assigned,
  averages,
  fouled,
  notPlayed,
  penalty,
  revoke,
  suspension,
  verdictLike,
  type VerdictMaker,
} from "./verdicts";

export const RULING_SUBJECTS: Subject[] = ["scores", "rulings", "room"];

/** Sends the next event of a call, from a screen that is up to date. Returns the call's status. */
export async function continueCall(
  club: Club,
  ctx: Context,
  call: Pick<Call, "id" | "seatingId">,
  event: object,
): Promise<string> {
  const last = await club.db.ruling.findFirst({
    where: { callId: call.id },
    orderBy: { sequence: "desc" },
    select: { id: true },
  });
  const bases = { baseId: last?.id ?? null, entryId: await currentEntryId(club, call.seatingId) };
  const { status } = await saveCallEvent(ctx, club.game.id, {
    id: randomUUID(),
    callId: call.id,
    seatingId: call.seatingId,
    ...bases,
    ...event,
  });
  return status;
}

export function nameCall({ game }: Club, call: Call): string {
  return `the ${call.effect.kind} ruling on ${nameSeating(game, seatingOf(game, call.seatingId))}`;
}

/** A board that has been played or is on a table now, and often one already ruled on. */
function troubledBoard({ dice, game }: Club): Seating | undefined {
  const played = game.seatings.filter(
    (each) => wasPlayed(game, each) && !outcomeOf(game, each).canceled,
  );
  const ruled = played.filter(({ id }) => callsOn(game, id).length > 0);
  if (ruled.length > 0 && dice.chance(0.25)) return dice.pick(ruled);
  const byMargin = game.seatings.filter(({ match = "" }) => game.margins[match] !== undefined);
  return dice.pick([
    ...played,
    ...byMargin,
    ...tablesInPlay(game).flatMap(({ toPlay }) => toPlay.slice(0, 1)),
  ]);
}

function ruling(name: string, weight: number, make: VerdictMaker): Action {
  return {
    name,
    weight,
    theme: "rulings",
    plan(club) {
      const { dice, game } = club;
      const seating = troubledBoard(club);
      const verdict = seating && make(club, seating);
      if (!seating || !verdict) return null;
      const call: Call = {
        id: dice.id("call"),
        seatingId: seating.id,
        status: "ruled",
        ...verdict,
      };
      const second =
        make === revoke && callsOn(game, seating.id).some(({ effect }) => effect.kind === "revoke");
      return {
        says: `Ruling on ${nameSeating(game, seating)}: ${show(verdict.effect)}`,
        touches: RULING_SUBJECTS,
        uses: [seating.id],
        mayRefuse: second ? /revoke|transfers/ : SCORED_TWICE,
        send: () =>
          continueCall(club, club.director, call, { action: "rule", facts: verdict.facts }),
        note: () => game.calls.push(call),
      };
    },
  };
}

export const NEW_RULINGS = [
  ruling("rule on a revoke", 2, revoke),
  ruling("give averages", 1, averages),
  ruling("assign a score", 1.5, assigned),
  ruling("rule a board not played", 0.4, notPlayed),
  ruling("mark a fouled board", 0.5, fouled),
  ruling("give a penalty", 0.8, penalty),
  ruling("suspend or disqualify", 0.3, suspension),
];

/** Law 64B7: no trick moves. The second call is then withdrawn, and the first must stand again. */
const bothSidesRevoke: Action = {
  name: "the other side revoked too",
  weight: 1,
  theme: "rulings",
  plan(club) {
    const { dice, game, director } = club;
    const first = dice.pick(
      game.calls.filter(({ effect, status }) => effect.kind === "revoke" && status === "ruled"),
    );
    const result = first && game.results[first.seatingId];
    if (!first || result?.kind !== "played" || callsOn(game, first.seatingId).length > 1)
      return null;
    const { declarer, tricks } = result;
    // After a correction the director would be asked about the first one again.
    if (tricks !== first.facts?.tricks) return null;
    const dummy = { N: "S", S: "N", E: "W", W: "E" }[declarer];
    const revokes = [
      { offender: declarer, unusual: [], trick: 2, wonBy: dummy, laterTricks: tricks - 2 },
    ];
    const facts = { ...first.facts, revokes };
    const second: Call = { ...first, id: dice.id("call"), facts, status: "withdrawn" };
    return {
      says: `Declarer revoked too, beside ${nameCall(club, first)}; then that is withdrawn`,
      touches: RULING_SUBJECTS,
      async send() {
        await continueCall(club, director, second, { action: "rule", facts });
        const { scored } = await gameResults(director, game.id);
        const due = tableScore(result, seatingOf(game, first.seatingId).board);
        mustEqual(
          "No trick moves when both sides revoked",
          scoredLinesById(scored).get(first.seatingId)?.nsScore,
          due,
        );
        await continueCall(club, director, second, { action: "withdraw" });
      },
      note: () => game.calls.push(second),
    };
  },
};

const amend: Action = {
  name: "amend a ruling",
  weight: 1.2,
  theme: "rulings",
  plan(club) {
    const { dice, game } = club;
    const call = dice.pick(game.calls.filter(({ status }) => status === "ruled"));
    const verdict = call && verdictLike(club, call, seatingOf(game, call.seatingId));
    if (!call || !verdict) return null;
    return {
      says: `The director amends ${nameCall(club, call)} to ${show(verdict.effect)}`,
      touches: RULING_SUBJECTS,
      send: () => continueCall(club, club.director, call, { action: "rule", facts: verdict.facts }),
      note: () => Object.assign(call, verdict),
    };
  },
};

const withdraw: Action = {
  name: "withdraw a ruling",
  weight: 0.8,
  theme: "rulings",
  plan(club) {
    const call = club.dice.pick(club.game.calls.filter(({ status }) => status !== "withdrawn"));
    if (!call) return null;
    return {
      says: `The director withdraws ${nameCall(club, call)}`,
      touches: RULING_SUBJECTS,
      mayRefuse: SCORED_TWICE,
      send: () => continueCall(club, club.director, call, { action: "withdraw" }),
      note: () => (call.status = "withdrawn"),
    };
  },
};

export const RULING_ACTIONS = [...NEW_RULINGS, bothSidesRevoke, amend, withdraw];
