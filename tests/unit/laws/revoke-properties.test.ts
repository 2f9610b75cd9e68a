import fc from "fast-check";
import { expect, test } from "vitest";
import { SEATS, type Seat, sideOf } from "@/lib/bridge/seat";
import { PROCEDURES, rule } from "@/lib/laws/catalog";
import { withFact } from "@/lib/laws/engine/facts";
import { walkProcedure } from "@/tests/support/walk-procedure";

const SETTINGS = { seed: 64, numRuns: 1500 };
const seat = fc.constantFrom(...SEATS);

/** A whole play, trick by trick, with up to three revokes by one side and two replays of it. */
const plays = fc
  .record({
    declarer: seat,
    winners: fc.array(seat, { minLength: 13, maxLength: 13 }),
    replay: fc.array(seat, { minLength: 13, maxLength: 13 }),
    firstOnly: fc.array(seat, { minLength: 13, maxLength: 13 }),
    offenders: fc.constantFrom<Seat[]>(["N", "S"], ["E", "W"]),
    revokes: fc.uniqueArray(
      fc.record({
        who: fc.nat(1),
        trick: fc.integer({ min: 1, max: 11 }),
        suit: fc.constantFrom("H", "D"),
      }),
      { minLength: 1, maxLength: 3, selector: ({ trick }) => trick },
    ),
    noticed: fc.constantFrom("in-time", "in-time", "after-round"),
  })
  .map(({ declarer, winners, replay, firstOnly, offenders, revokes, noticed }) => {
    const won = (tricks: Seat[], by: Seat) =>
      tricks.filter((each) => sideOf(each) === sideOf(by)).length;
    const offender = offenders[0]!;
    const start = Math.min(...revokes.map(({ trick }) => trick)) - 1;
    const before = winners.slice(0, start);
    const withoutRevoke = [...before, ...replay.slice(start)];
    const facts = {
      kind: "revoke",
      board: 1,
      contract: "4S",
      declarer,
      noticed,
      tricks: won(winners, declarer),
      tricksWithoutRevoke: won(withoutRevoke, declarer),
      tricksWithFirstRevokeOnly: won([...before, ...firstOnly.slice(start)], declarer),
      revokes: revokes.map(({ who, trick, suit }) => ({
        offender: offenders[who],
        trick,
        suit,
        established: true,
        wonBy: winners[trick - 1],
        laterTricks: won(winners.slice(trick), offender),
      })),
    };
    const step = rule(facts);
    if (step.step !== "done") throw new Error(`A real play was refused: ${JSON.stringify(step)}`);
    const tricks = Number(step.tricks);
    return {
      facts,
      step,
      final: sideOf(offender) === sideOf(declarer) ? tricks : 13 - tricks,
      beforeRevoke: won(before, offender),
      atTable: won(winners, offender),
      withoutRevoke: won(withoutRevoke, offender),
    };
  });

test("tricks won before a revoke never move", () => {
  fc.assert(
    fc.property(plays, (play) => play.final >= play.beforeRevoke),
    SETTINGS,
  );
});

test("the non-offenders never end up worse than without the revoke, or than at the table", () => {
  fc.assert(
    fc.property(plays, (play) => play.final <= Math.min(play.withoutRevoke, play.atTable)),
    SETTINGS,
  );
});

test("the order in which revokes are listed changes nothing", () => {
  fc.assert(
    fc.property(plays, ({ facts, step }) => {
      const { tricks, transfer, adjustments } = step;
      const reversed = rule({ ...facts, revokes: facts.revokes.toReversed() });
      expect(reversed).toMatchObject({ tricks, transfer, adjustments });
    }),
    { ...SETTINGS, numRuns: 400 },
  );
});

test("whatever is given as the answer to a question, no procedure crashes", () => {
  const kind = fc.constantFrom(...PROCEDURES.map((procedure) => procedure.kind));
  const likely = fc.constantFrom(true, false, 1, 9, "S", "W", "4S", "assigned", [], ["1S", "1H"]);
  fc.assert(
    fc.property(
      kind,
      fc.array(fc.oneof(likely, likely, fc.jsonValue({ maxDepth: 2 })), {
        minLength: 60,
        maxLength: 60,
      }),
      (kind, values) => {
        let facts = withFact({}, "kind", kind);
        for (const value of values) {
          const step = rule(facts, { interactive: true });
          if (step.step === "done" || step.step === "error") break;
          const next = withFact(facts, step.fact, value);
          if (rule(next, { interactive: true }).step !== "error") facts = next;
        }
      },
    ),
    { ...SETTINGS, numRuns: 300 },
  );
});

test("every path of the revoke ends, cites a Law and asks nothing twice", () => {
  const known = { kind: "revoke", board: 1, contract: "4S", declarer: "S" };
  const { laws } = walkProcedure(known, ({ fact }, facts) => {
    const second = fact.startsWith("revokes.1");
    const several = JSON.stringify(facts).includes("another");
    if (fact === "tricks") return [9];
    if (fact.endsWith(".trick")) return second ? [5, 9] : several ? [5] : [5, 12];
    if (fact.endsWith(".offender")) return several ? ["S", "W"] : ["S", "N", "W"];
    if (fact.endsWith(".since") && second) return ["nothing", "played"];
    if (fact.endsWith(".unusual")) {
      if (second) return [[]];
      const early = /"(nothing|played)"/.test(JSON.stringify(facts));
      if (!early) return [[]];
    }
    if (fact.endsWith(".suit")) return second ? ["H", "D"] : ["H"];
    if (several && fact.endsWith(".playedAfter")) return [false];
    if (several && fact.endsWith(".wonBy")) return ["W", "S"];
    return undefined;
  });
  expect([...laws]).toEqual(
    expect.arrayContaining(
      `43B2b 43B3 47E1 62A 62B1 62B2 62C1 62C2 62C3 62D1 62D2 63A1 63A2 63A3 63A4 64A1 64A2 64B1
       64B2 64B3 64B4 64B5 64B6 64B7 64B8 64C1 64C2a 64C2b`.split(/\s+/),
    ),
  );
});
