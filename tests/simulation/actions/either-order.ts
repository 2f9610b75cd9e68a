/** Independent actions commute: two steps are tried in one order, rolled back, and taken in the other. */
import { allBalances } from "@/lib/club/money/ledger";
import { gameResults } from "@/lib/club/results/results";
import { transaction } from "@/lib/club/transaction";
import { isUserError } from "@/lib/errors/user-error";
import type { Club } from "../model/club";
import { isOpen } from "../model/game";
import { tablesInPlay } from "../model/room";
import { writing } from "../read-once";
import { keyed, mustEqual } from "../rules";
import type { Action, Step } from "../step";
import { book } from "./bookings";
import { correctResult, playBoards } from "./entries";
import { deposit, payEntry } from "./money";
import { planRepair } from "./repairs";
import { NEW_RULINGS } from "./rulings";
import { reportMatch } from "./swiss";

async function outcome(club: Club): Promise<object> {
  const { record, scored } = await gameResults(club.director, club.game.id);
  const playing = scored.standings.filter(({ boards }) => boards > 0);
  const label = (id: string): string =>
    record.contestants.find((each) => each.id === id)?.label ?? id;
  return {
    standings: keyed(playing, (standing) => [label(standing.contestant), standing]),
    balances: Object.fromEntries(await allBalances(club.db)),
    bookings: await club.db.booking.findMany({
      select: { memberId: true, status: true },
      orderBy: { memberId: "asc" },
    }),
  };
}

class RollBack extends Error {}

/** Null if the club refuses that order. */
async function tryOut(club: Club, steps: Step[]): Promise<object | null> {
  let reached: object | null = null;
  await transaction(club, async () => {
    for (const step of steps) await step.send();
    reached = await outcome(club);
    throw new RollBack();
  }).catch((error: unknown) => {
    if (!(error instanceof RollBack) && !isUserError(error)) throw error;
  });
  return reached;
}

async function eitherOrder(
  club: Club,
  first: Step | null,
  second: Step | null,
): Promise<Step | null> {
  if (!first || !second) return null;
  const otherWay = await writing(club, () => tryOut(club, [second, first]));
  if (!otherWay) return null;
  return {
    says: `In either order: (${first.says}) and (${second.says})`,
    touches: [...first.touches, ...second.touches],
    async send() {
      await first.send();
      await first.note();
      await second.send();
    },
    async note() {
      await second.note();
      mustEqual("Independent actions commute", await outcome(club), otherWay);
    },
  };
}

const INDEPENDENT = [
  playBoards,
  playBoards,
  correctResult,
  ...NEW_RULINGS,
  reportMatch,
  payEntry,
  deposit,
  book,
];

const twoSteps: Action = {
  name: "two actions in either order",
  weight: 3,
  async plan(club) {
    const steps: (Step | null)[] = [];
    for (const action of club.dice.some(INDEPENDENT, 2)) steps.push(await action.plan(club));
    const [first, second] = steps;
    if (!first?.uses || !second?.uses || first.uses.some((used) => second.uses?.includes(used)))
      return null;
    return eitherOrder(club, first, second);
  },
};

const leaveAndCut: Action = {
  name: "a pair leaves and a round is cut, in either order",
  weight: 0.4,
  theme: "repairs",
  async plan(club) {
    const last = Math.max(...club.game.seatings.map(({ round }) => round ?? 0)) - 1;
    const from = tablesInPlay(club.game)[0]?.latest ?? Infinity;
    const open = club.game.seatings.filter(
      (each) => each.round === last + 1 && isOpen(club.game, each),
    );
    // They are not independent if one pair's leaving would empty the round.
    const emptied = club.game.contestants.some(({ id }) =>
      open.every(({ ns, ew }) => ns === id || ew === id),
    );
    if (from > last || emptied) return null;
    const leave = await planRepair(club, "pair-leaves", { from: `${from}` });
    const cut = await planRepair(club, "cut-rounds", { last: `${last}`, switch: "no" });
    return eitherOrder(club, leave, cut);
  },
};

export const EITHER_ORDER_ACTIONS = [twoSteps, leaveAndCut];
