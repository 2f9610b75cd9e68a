import { describe, expect, test } from "vitest";
import { goBack, reopen, resumeDraft, startDraft, stepOf, withAnswer } from "@/lib/calls/draft";
import { inForce, withRuling } from "@/lib/calls/effects";
import { findProcedures } from "@/lib/calls/finder";
import { plainProgress } from "@/lib/calls/plain-answers";
import { previewRows } from "@/lib/calls/preview";
import { sharedFacts, sharePath } from "@/lib/calls/share";
import { scoreGame } from "@/lib/games/score-game";
import { setUpRoundRobin } from "@/lib/games/swiss/swiss-round";
import { readTypedResult } from "@/lib/games/typed-result";
import { PROCEDURES } from "@/lib/laws/catalog";
import { drawTricks } from "@/lib/laws/revoke/picture";
import { recordOf, teamPlan } from "../swiss/team-game";

const known = { board: 1, contract: "4S", declarer: "S", tricks: 9, ended: "play" };
const answer = (draft, value) => withAnswer(draft, stepOf(draft).fact, value);
const ruled = ["revoke", "W", [], 9, "W", 2, 10].reduce(answer, startDraft(known));

describe("going back", () => {
  test("every answer can be taken back in turn, down to what the board supplied", () => {
    expect(stepOf(goBack(ruled)).fact).toBe("tricksWithoutRevoke");
    expect(ruled.answered.reduce(goBack, ruled)).toEqual(startDraft(known));
  });

  test("a saved call goes back through the same questions", () => {
    expect(resumeDraft(ruled.facts, known).answered).toEqual(ruled.answered);
  });

  test("changing an answer asks the later ones again, and remembers what they were", () => {
    const changed = answer(reopen(ruled, "revokes.0.trick"), 8);
    expect(stepOf(changed).fact).toBe("revokes.0.wonBy");
    expect(changed.earlier["revokes.0.wonBy"]).toBe("W");
  });

  test("changing the entered tricks keeps the contract and drops what rested on them", () => {
    const changed = answer(reopen(ruled, "tricks"), 12);
    expect(stepOf(changed)).toMatchObject({ step: "ask", fact: "revokes.0.wonBy" });
  });
});

describe("the finder", () => {
  const first = (words) => findProcedures(PROCEDURES, words)[0]?.procedure.kind;

  test.each([
    ["she didn’t follow suit", "revoke"],
    ["he revoked", "revoke"],
    ["reneg", "revoke"],
    ["Law 63A", "revoke"],
    ["insufficient", "insufficient-bid"],
    ["rude", "conduct"],
    ["xyzzy", undefined],
  ])("%s", (words, kind) => expect(first(words)).toBe(kind));

  test("every saying finds its own procedure among the first three", () => {
    for (const procedure of PROCEDURES) {
      for (const says of procedure.says) {
        const top = findProcedures(PROCEDURES, says).slice(0, 3);
        expect(
          top.map((found) => found.procedure.kind),
          says,
        ).toContain(procedure.kind);
      }
    }
  });
});

describe("the picture of the tricks", () => {
  const moved = (figure) =>
    drawTricks({ offender: "W", trick: 9, laterTricks: 2, ...figure }).flatMap((trick, index) =>
      trick.moved ? index + 1 : [],
    );

  test("the revoke trick moves only if the offenders won it", () => {
    expect(moved({ wonBy: "W", transferred: 2 })).toEqual([9, 10]);
    expect(moved({ wonBy: "E", transferred: 1 })).toEqual([9]);
    expect(moved({ wonBy: "S", transferred: 1 })).toEqual([10]);
    expect(moved({ wonBy: "W", transferred: 0 })).toEqual([]);
  });
});

describe("the preview of a team game", () => {
  const plan = teamPlan(2, { victoryPoints: "win-loss" });
  const before = recordOf(setUpRoundRobin(plan, { boardsPerRound: 1, oddTeams: "bye" }));
  const [line, other] = before.lines;
  line.result = readTypedResult("4SS-1", "None");
  other.result = readTypedResult("4SS=", "None");
  const after = withRuling(
    before,
    { callId: "c", seatingId: line.id, alsoAt: [] },
    inForce(stepOf(ruled)),
  );

  test("it is in IMPs and victory points: −470 is 10 IMPs and +30 is 1", () => {
    const rows = previewRows(before, after, line.id, true);
    expect(rows).toContainEqual({ label: "N-S IMPs", before: "−10", after: "+1" });
    const points = rows.find(({ label }) => label === "N-S victory points");
    expect(Number(points.after)).toBeGreaterThan(Number(points.before));
  });

  test("a suspended team keeps its win, and the losers come first", () => {
    const conduct = { kind: "conduct", player: "E", breach: "rude", note: "", action: "suspend" };
    const at = { callId: "c", seatingId: line.id, alsoAt: [] };
    const suspended = withRuling(before, at, inForce(stepOf({ facts: conduct })));
    expect(scoreGame(before).standings[0]).toMatchObject({ contestant: line.ew, place: 1 });
    expect(scoreGame(suspended).standings).toMatchObject([
      { contestant: line.ns, place: 1, points: 0 },
      { contestant: line.ew, place: null, points: 1, unranked: "suspended", masterpoints: null },
    ]);
  });

  test("a playing director sees the board and no totals", () => {
    const labels = previewRows(before, after, line.id, false).map(({ label }) => label);
    expect(labels).toEqual(["N-S score", "N-S IMPs", "E-W IMPs"]);
  });
});

describe("a shared link", () => {
  const through = (facts) => sharedFacts(sharePath(facts).split("=")[1]);

  test("it carries any text", () => {
    const facts = { kind: "adjusted-score", reason: "Zoë led the ♥4?>>> 🙂" };
    expect(through(facts)).toEqual(facts);
  });

  test("it cannot hold a director's note, or anything that is not facts", () => {
    expect([through({ kind: "conduct" }), through([]), sharedFacts("%")]).toEqual([
      null,
      null,
      null,
    ]);
  });
});

describe("answers from a plain form", () => {
  const through = (kind, forms) =>
    forms.reduce(({ facts }, form) => plainProgress(facts, form), plainProgress({ kind }, null));

  test("they take a revoke through the wait to its score", () => {
    const forms = [
      ["S"],
      ["W"],
      ["played"],
      [],
      ["9"],
      ["4s"],
      [],
      ["9"],
      ["None"],
      ["W"],
      ["2"],
      ["10"],
    ];
    expect(through("revoke", forms).step).toMatchObject({ step: "done", nsScore: 450 });
  });

  test("one that cannot be true leaves the question open, with the reason", () => {
    expect(through("revoke", [["Q"]])).toMatchObject({
      step: { fact: "declarer" },
      refusal: expect.stringContaining("one of the seats"),
    });
  });

  test("an auction is typed with spaces or commas between the calls", () => {
    const { facts } = through("insufficient-bid", [["N"], ["1S, pass 1h"]]);
    expect(stepOf({ facts }).trail).toContainEqual(
      expect.objectContaining({ fact: "auction", answer: expect.stringMatching(/1♠.*Pass.*1♥/) }),
    );
  });
});
