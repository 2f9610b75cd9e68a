/** Players' appeals and requests for a correction, and the director's answers. */
import { isDeepStrictEqual } from "node:util";
import { showResult } from "@/lib/bridge/result";
import { type Club, signedIn } from "../model/club";
import { type Call, nameSeating, type Seating, seatingOf, seats, wasPlayed } from "../model/game";
import { type Member, memberOf } from "../model/office";
import { must, mustEqual, show } from "../rules";
import { type Action, SCORED_TWICE, type Step } from "../step";
import { withdrawScoreCalls } from "./entries";
import { madeUpResult } from "./made-up";
import { continueCall, nameCall, RULING_SUBJECTS } from "./rulings";
import { verdictLike } from "./verdicts";

/** Those at that table who can sign in. Without one, the director writes it down for them. */
function playersAt(club: Club, seating: Seating): Member[] {
  const players = club.game.contestants
    .filter(({ id }) => seats(seating, id))
    .flatMap(({ players }) => players);
  return players.map((id) => memberOf(club, id)).filter(({ userId, erased }) => userId && !erased);
}

const appeal: Action = {
  name: "appeal",
  weight: 1.5,
  theme: "rulings",
  plan(club) {
    const call = club.dice.pick(
      club.game.calls.filter(
        ({ status, effect }) => status === "ruled" && effect.kind !== "suspended",
      ),
    );
    if (!call) return null;
    const [player] = playersAt(club, seatingOf(club.game, call.seatingId));
    return {
      says: `${player?.name ?? "A player"} appeals ${nameCall(club, call)}`,
      touches: ["scores", "rulings"],
      send: () =>
        continueCall(club, player ? signedIn(club, player) : club.director, call, {
          action: "appeal",
          note: "We disagree.",
        }),
      note: () => Object.assign(call, { status: "appealed", appellant: player?.id }),
    };
  },
};

function answer(
  club: Club,
  call: Call,
  event: object,
  after: Partial<Call>,
): Pick<Step, "send" | "note"> {
  const player = playersAt(club, seatingOf(club.game, call.seatingId)).find(
    ({ id }) => id === call.appellant,
  );
  const letters = (): Promise<number> => club.db.mail.count({ where: { to: player?.email ?? "" } });
  return {
    async send() {
      const before = await letters();
      const status = await continueCall(club, club.director, call, {
        note: "Looked at again.",
        ...event,
      });
      mustEqual("An appeal ends as changed only if the ruling changed", status, after.status);
      must(
        "A player is sent the answer to their appeal",
        !player?.email || (await letters()) > before,
        player,
      );
    },
    note: () => Object.assign(call, after),
  };
}

const uphold: Action = {
  name: "uphold a ruling",
  weight: 3,
  plan(club) {
    const call = club.dice.pick(club.game.calls.filter(({ status }) => status === "appealed"));
    if (!call) return null;
    return {
      says: `The director upholds ${nameCall(club, call)}`,
      touches: ["scores", "rulings"],
      ...answer(club, call, { action: "uphold" }, { status: "upheld" }),
    };
  },
};

const ruleAgain: Action = {
  name: "rule again on appeal",
  weight: 5,
  plan(club) {
    const { dice, game } = club;
    const call = dice.pick(game.calls.filter(({ status }) => status === "appealed"));
    const verdict = call && verdictLike(club, call, seatingOf(game, call.seatingId));
    if (!call || !verdict) return null;
    const same = isDeepStrictEqual(verdict.effect, call.effect);
    return {
      says: `On appeal, ${nameCall(club, call)} becomes ${show(verdict.effect)}`,
      touches: RULING_SUBJECTS,
      ...answer(
        club,
        call,
        { action: "rule", facts: verdict.facts },
        { ...verdict, status: same ? "upheld" : "changed" },
      ),
    };
  },
};

const request: Action = {
  name: "ask for a correction",
  weight: 0.6,
  theme: "rulings",
  plan(club) {
    const { dice, game } = club;
    const seating = dice.pick(game.seatings.filter((each) => wasPlayed(game, each)));
    if (!seating || game.requests.some(({ seatingId }) => seatingId === seating.id)) return null;
    const [player] = playersAt(club, seating);
    const asked = { id: dice.id("call"), seatingId: seating.id };
    return {
      says: `${player?.name ?? "A player"} says that ${nameSeating(game, seating)} is wrong`,
      touches: ["rulings"],
      send: () =>
        continueCall(club, player ? signedIn(club, player) : club.director, asked, {
          action: "request",
          note: "It made.",
        }),
      note: () => game.requests.push(asked),
    };
  },
};

const grant: Action = {
  name: "correct on request",
  weight: 4,
  plan(club) {
    const { dice, game } = club;
    const asked = dice.pick(game.requests);
    if (!asked) return null;
    const seating = seatingOf(game, asked.seatingId);
    const result = madeUpResult(dice, seating.board);
    if (isDeepStrictEqual(result, game.results[seating.id])) return null;
    return {
      says: `As asked, ${nameSeating(game, seating)} is corrected to ${showResult(result)}`,
      touches: RULING_SUBJECTS,
      mayRefuse: SCORED_TWICE,
      send: () =>
        continueCall(club, club.director, asked, {
          action: "correct",
          result,
          rulings: "withdraw",
        }),
      note() {
        game.requests = game.requests.filter((each) => each !== asked);
        game.results[seating.id] = result;
        withdrawScoreCalls(club, seating.id);
      },
    };
  },
};

export const APPEAL_ACTIONS = [appeal, uphold, ruleAgain, request, grant];
