/** A director's answers to the wizard, each with what the Laws say must come of them. */
import { tableScore } from "../count/board";
import type { Club } from "../model/club";
import { type Call, type Seating, wasPlayed } from "../model/game";
import { madeUpPlay } from "./made-up";

export type Verdict = Required<Pick<Call, "facts" | "effect">>;
export type VerdictMaker = (club: Club, seating: Seating) => Verdict | null;

const AVERAGES = ["A+", "A", "A-"] as const;

/** A defender's side wins the revoke trick and two more. Law 64A takes two if the offender won it. */
export const revoke: VerdictMaker = ({ dice, game }, { id }) => {
  const result = game.results[id];
  if (result?.kind !== "played" || result.tricks > 10) return null;
  const { contract, declarer, tricks } = result;
  const [offender, partner] = "NS".includes(declarer) ? ["W", "E"] : ["N", "S"];
  const ruffed = contract.strain !== "NT" && dice.chance(0.5);
  return {
    facts: {
      kind: "revoke",
      contract: `${contract.level}${contract.strain}${contract.risk}`,
      declarer,
      tricks,
      ended: "play",
      revokes: [
        { offender, unusual: [], trick: 9, wonBy: ruffed ? offender : partner, laterTricks: 2 },
      ],
      tricksWithoutRevoke: tricks,
    },
    effect: { kind: "revoke", tricks: ruffed ? 2 : 1 },
  };
};

export const averages: VerdictMaker = ({ dice }) => {
  const [ns, ew] = [dice.pick(AVERAGES), dice.pick(AVERAGES)];
  return {
    facts: { kind: "adjusted-score", form: "artificial", nsAverage: ns, ewAverage: ew, reason: "" },
    effect: { kind: "adjusted", ns, ew },
  };
};

export const notPlayed: VerdictMaker = () => ({
  facts: { kind: "adjusted-score", form: "not-played", reason: "" },
  effect: { kind: "not-played" },
});

/** One result, two with weights, or one for East-West alone. */
export const assigned: VerdictMaker = ({ dice, game }, seating) => {
  if (!wasPlayed(game, seating)) return null;
  const form = dice.pick(["assigned", "weighted", "split"]);
  const percents = form === "weighted" ? [30, 70] : [100];
  const award = percents.map((percent) => ({
    nsScore: tableScore(madeUpPlay(dice), seating.board) ?? 0,
    share: percent / 100,
  }));
  const score = award.map(({ nsScore }, at) => ({ nsScore, weight: `${percents[at]}%` }));
  const answers =
    form === "split" ? { nsForm: "table", ewForm: "assigned", ewScore: score } : { score };
  return {
    facts: { kind: "adjusted-score", form, ...answers, reason: "" },
    effect: { kind: "adjusted", ns: form === "split" ? "table" : award, ew: award },
  };
};

export const fouled: VerdictMaker = ({ game }, seating) =>
  game.teams || !wasPlayed(game, seating)
    ? null
    : { facts: { kind: "fouled-board", fault: "cards", group: "2" }, effect: { kind: "fouled" } };

const PENALTIES = {
  pairs: [
    [{ size: "quarter" }, { tops: 0.25 }],
    [{ size: "points", points: 2 }, { points: 2 }],
  ],
  teams: [
    [{ size: "vp" }, { points: 1 }],
    [{ size: "points", points: 2 }, { points: 2 }],
    [{ size: "imps", imps: 3 }, { imps: 3 }],
  ],
} as const;

export const penalty: VerdictMaker = ({ dice, game }) => {
  const side = dice.pick(["ns", "ew"] as const);
  const [answers, amount] = dice.pick<readonly [object, object]>(
    PENALTIES[game.teams ? "teams" : "pairs"],
  );
  return {
    facts: {
      kind: "procedural-penalty",
      side: side.toUpperCase(),
      offense: "slow",
      penalty: answers,
    },
    effect: { kind: "penalty", side, ...amount },
  };
};

export const suspension: VerdictMaker = ({ dice }) => {
  const side = dice.pick(["ns", "ew"] as const);
  const action = dice.pick([{ action: "suspend" }, { action: "disqualify", approved: true }]);
  return {
    facts: {
      kind: "conduct",
      player: side === "ns" ? "N" : "E",
      breach: "rude",
      note: "",
      ...action,
    },
    effect: { kind: "suspended", side },
  };
};

/** Another answer to the same call. */
export function verdictLike(club: Club, { effect }: Call, seating: Seating): Verdict | null {
  if (effect.kind === "revoke") return revoke(club, seating);
  if (effect.kind === "penalty") return penalty(club, seating);
  return effect.kind === "adjusted" ? club.dice.pick([averages, assigned])(club, seating) : null;
}
