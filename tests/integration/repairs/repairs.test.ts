import { beforeAll, describe, expect, it } from "vitest";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { makeClub } from "../../support/club";
import { useDatabase } from "../../support/database";
import { at, halfPlayed, percentages, type Row, row, schedule } from "./half-played";

const database = useDatabase({ keepBetweenTests: true });
let director;
beforeAll(async () => ({ director } = await makeClub(database.db)));

const except = (...tests: ((each: Row) => boolean)[]) =>
  schedule().filter((each) => !tests.some((test) => test(each)));
const change = (test: (each: Row) => boolean, edit: (each: Row) => Partial<Row>) =>
  schedule().map((each) => (test(each) ? { ...each, ...edit(each) } : each));
const averaged = (boards: number[], ns: string, ew: string, score: Row["score"]) =>
  boards.map((board) => ({ ...row(0, 0, board, ns, ew), score }));
const boardsOf = (rows: Row[], pair: string) =>
  rows
    .flatMap(({ ns, ew, board }) => (ns === pair || ew === pair ? board : []))
    .sort((a, b) => a - b);

it("the tests' own scoring agrees with a traveler worked by hand", () => {
  // Board 1 is 2, 1, 0 out of 2. Board 2 has two results: (1.5 x 3/2) - 0.5 = 1.75, and 0.25.
  const rows = [
    ...[140, 110, 90].map((score, i) => ({ ...row(1, 1, 1, `${i + 1}NS`, `${i + 1}EW`), score })),
    ...[90, 110].map((score, i) => ({ ...row(1, 1, 2, `${i + 1}NS`, `${i + 1}EW`), score })),
    ...averaged([2], "3NS", "3EW", ["A+", "A-"]),
  ];
  expect(percentages(rows)).toMatchObject({ "1NS": 56.25, "2NS": 68.75, "3NS": 30, "3EW": 70 });
});

describe("a late pair", () => {
  it("fills the half table, with average-minus for what it missed", async () => {
    const game = await halfPlayed(director, { pairs: 9 });
    await game.repairTwice("late-pair", { missed: "averages" });
    await game.expectToFinishAs(
      change(
        (r) => r.table === 5 && r.round <= 2,
        () => ({ score: ["A-", "A+"] }),
      ),
    );
  });

  it("leaves the rounds it missed as sit-outs when it was not expected", async () => {
    const game = await halfPlayed(director, { pairs: 9 });
    await game.repair("late-pair", { missed: "none" });
    await game.expectToFinishAs(except(at(1, 5), at(2, 5)));
  });

  it("roves in a full room, replacing a different North-South pair each round", async () => {
    const game = await halfPlayed(director);
    await game.repairTwice("late-pair");
    const visits = (await game.rows()).filter(({ ns }) => ns === "6NS");
    expect(visits.map(({ round }) => round).sort()).toEqual([3, 3, 4, 4, 5, 5]);
    expect(new Set(visits.map(({ table }) => table)).size).toBe(3);
    await game.expectToFinishAs(
      change(
        (r) => visits.some(at(r.round, r.table)),
        () => ({ ns: "6NS" }),
      ),
    );
  });
});

describe("a late table", () => {
  it("shares boards, and everyone else still plays all ten", async () => {
    const game = await halfPlayed(director);
    await game.repairTwice("late-table");
    const visits = (await game.rows()).filter(({ ew }) => ew === "6EW");
    const split = (r: Row) => visits.some(at(r.round, r.table));
    const rows = [
      ...change(split, () => ({ ew: "6EW" })),
      ...schedule()
        .filter(split)
        .map((r) => row(r.round, 6, r.board, "6NS", r.ew)),
    ];
    expect(new Set(boardsOf(rows, "6NS")).size).toBe(6);
    await game.expectToFinishAs(rows);
  });
});

describe("a change of movement", () => {
  it("turns five tables into a six-table skip Mitchell during round 1", async () => {
    const game = await halfPlayed(director, { rounds: 0 });
    await game.play(schedule().filter((r) => r.round === 1 && r.table <= 3));
    await game.repairTwice("change-movement", { pairs: "12", movement: "mitchell-5x2-2" });
    const rows = [0, 1, 2, 3, 4].flatMap((r) =>
      [0, 1, 2, 3, 4, 5].flatMap((t) => {
        const ew = ((t - r - (r >= 3 ? 1 : 0) + 6) % 6) + 1;
        return [1, 2].map((n) => row(r + 1, t + 1, 2 * ((t + r) % 6) + n, `${t + 1}NS`, `${ew}EW`));
      }),
    );
    await game.expectToFinishAs(rows);
  });

  it("keeps two rounds of a Mitchell in a Howell, leaving out the boards that clash", async () => {
    const game = await halfPlayed(director);
    const before = (await game.state()).record.lines.filter((line) => line.result);
    const { steps } = await game.repairTwice("change-movement", {
      boards: "18",
      movement: "howell-9x2-1",
    });
    const { record } = await game.state();
    expect(record.lines.filter((line) => line.result)).toEqual(before);
    expect(record.settings.winners).toBe(1);
    expect(steps.join()).toMatch(/Pair numbers change.*leave out boards/);

    const ahead = (await game.rows()).filter(({ round }) => round > 2);
    const label = (id: string) => record.contestants.find((pair) => pair.id === id).label;
    const played = before.map(({ board, ns, ew, result }) => {
      return { ...row(0, 0, board, label(ns), label(ew)), score: result["nsScore"] };
    });
    await game.expectToFinishAs([...played, ...ahead]);
  });
});

describe("a pair that leaves", () => {
  const missed = (r: Row) => r.ew === "2EW" && r.round >= 3;
  it.each([
    ["averages", change(missed, () => ({ score: ["A+", "A-"] }))],
    ["sit-out", except(missed)],
    ["cancel", except((r) => r.ew === "2EW")],
  ])("is scored with %s", async (treatment, rows) => {
    const game = await halfPlayed(director);
    await game.repairTwice("pair-leaves", { pair: await game.idOf("2EW"), treatment });
    expect((await game.state()).record.lines.filter((line) => line.result)).toHaveLength(20);
    await game.expectToFinishAs(rows);
  });

  it("having only sat out, leaves no sit-out for a late pair to fill", async () => {
    const game = await halfPlayed(director, { pairs: 9, rounds: 0 });
    const pair = await game.idOf("5EW");
    await game.repair("pair-leaves", { pair, from: "2", treatment: "sit-out" });
    const { plan } = await loadState(director.db, game.id);
    expect(JSON.stringify(plan)).not.toContain(`"${pair}"`);
  });

  it("can be replaced by a late pair", async () => {
    const game = await halfPlayed(director);
    await game.repair("pair-leaves", { pair: await game.idOf("2EW"), treatment: "sit-out" });
    await game.repair("late-pair");
    await game.expectToFinishAs(change(missed, () => ({ ew: "6EW" })));
  });
});

describe("a substitute", () => {
  it("is listed beside the pair, which keeps its scores", async () => {
    const game = await halfPlayed(director);
    const pair = await game.idOf("1NS");
    const players = [{ name: "Ann Example" }, { name: "Bo Sample" }];
    await changePlan(director, game.id, "Named a pair", ({ plan }) => ({
      ...plan,
      contestants: plan.contestants.map((c) => (c.id === pair ? { ...c, players } : c)),
    }));
    const answers = { player: `${pair}:1`, substitute: "new", name: "Cy Instance" };
    const { steps } = await game.repairTwice("substitute", answers);
    expect((await game.state()).plan.contestants[0].players).toEqual([
      ...players,
      { name: "Cy Instance", substitute: true, memberId: expect.any(String) },
    ]);
    expect(steps.join()).not.toMatch(/Instance|Sample/);
    await game.expectToFinishAs(schedule());
  });
});

describe("the wrong direction", () => {
  it.each([
    ["all", [7, 8]],
    ["8", [8]],
  ])("credits each pair with the cards it held (boards: %s)", async (boards, turned) => {
    const game = await halfPlayed(director);
    await game.repairTwice("wrong-direction", { round: "2", table: "3", boards });
    await game.expectToFinishAs(
      change(
        (r) => at(2, 3)(r) && turned.includes(r.board),
        ({ ns, ew }) => ({ ns: ew, ew: ns }),
      ),
    );
  });
});

describe("the wrong boards", () => {
  it("stand if they are new to both pairs, and later opponents get average-plus", async () => {
    // 1NS v 5EW were due boards 3-4 and played 7-8. 1NS was to play those against 3EW in round 4,
    // and 5EW against 2NS in round 3.
    const game = await halfPlayed(director);
    const answers = { round: "2", table: "1", boards: "all", played: "7-8", unplayed: "shared" };
    const { steps } = await game.repairTwice("wrong-boards", answers);
    expect(steps).toContain("Round 4, table 1: 1NS v 3EW must not play boards 7–8.");
    expect(steps).toContain("Pair 3EW gets average-plus on boards 7–8.");
    await game.expectToFinishAs([
      ...except(at(2, 1), at(4, 1), at(3, 2)),
      ...schedule()
        .filter(at(2, 1))
        .map((r) => ({ ...r, board: r.board + 4 })),
      ...averaged([3, 4], "1NS", "5EW", ["A", "A"]),
      ...averaged([7, 8], "2NS", "3EW", ["A+", "A+"]),
    ]);
  });

  it("are canceled if one pair has played them, and the other cannot play them later", async () => {
    // 1NS played board 1 in round 1. 5EW was to play it against 3NS in round 4.
    const game = await halfPlayed(director);
    const answers = { round: "2", table: "1", boards: "3", played: "1", unplayed: "ns" };
    await game.repairTwice("wrong-boards", answers);
    await game.expectToFinishAs([
      ...except((r) => (r.ew === "5EW" && r.board === 1) || (at(2, 1)(r) && r.board === 3)),
      ...averaged([3], "1NS", "5EW", ["A-", "A+"]),
      ...averaged([1], "3NS", "5EW", ["A+", "A"]),
    ]);
  });
});

describe("the wrong table", () => {
  it("lets two pairs that traded places keep their results, and lists the clashes", async () => {
    // 1EW played boards 3-4 at table 2, and 2EW boards 1-2 at table 1. Later, 1EW was to play 3-4
    // against 4NS, and 2EW 1-2 against 4NS.
    const game = await halfPlayed(director, { rounds: 1 });
    const answers = {
      round: "1",
      table: "1",
      boards: "all",
      present: await game.idOf("2EW"),
      traded: "yes",
    };
    const { steps } = await game.repairTwice("wrong-table", answers);
    expect(steps).toContain("Round 4, table 4: 4NS v 1EW must not play boards 3–4.");
    expect(steps).toContain("Round 3, table 4: 4NS v 2EW must not play boards 1–2.");
    await game.expectToFinishAs([
      ...except(at(1, 1), at(1, 2), at(3, 4), at(4, 4)),
      ...schedule()
        .filter(at(1, 1))
        .map((r) => ({ ...r, ew: "2EW" })),
      ...schedule()
        .filter(at(1, 2))
        .map((r) => ({ ...r, ew: "1EW" })),
      ...averaged([1, 2], "4NS", "1EW", ["A+", "A-"]),
      ...averaged([3, 4], "4NS", "2EW", ["A+", "A-"]),
    ]);
  });

  it("cancels boards that the visiting pair had played, and settles the table it left", async () => {
    // In round 3, 3EW went to table 1 instead of table 5. It had played boards 5-6 in round 1.
    const game = await halfPlayed(director);
    const present = await game.idOf("3EW");
    await game.repairTwice("wrong-table", {
      round: "3",
      table: "1",
      boards: "all",
      present,
      traded: "no",
      unplayed: "ew",
    });
    await game.expectToFinishAs([
      ...except(at(3, 1), at(3, 5)),
      ...averaged([5, 6], "1NS", "4EW", ["A+", "A+"]),
      ...averaged([3, 4], "5NS", "3EW", ["A+", "A-"]),
    ]);
  });
});

describe("a result under the wrong board", () => {
  const other = ({ board }: Row) => ({ board: board % 2 ? board + 1 : board - 1 });

  it("trades places with the result on the right board", async () => {
    const game = await halfPlayed(director);
    await game.repairTwice("misfiled-result", {
      round: "1",
      table: "2",
      entered: "3",
      belongs: "4",
    });
    await game.expectToFinishAs(change(at(1, 2), other));
  });

  it("moves to a board with no result, and leaves its own open", async () => {
    const game = await halfPlayed(director);
    const [five, six] = schedule().filter(at(3, 1));
    await game.play([{ ...five, score: -170 }]);
    await game.repairTwice("misfiled-result", { round: "3", belongs: "6" });
    await game.expectToFinishAs([...except(at(3, 1)), five, { ...six, score: -170 }]);
  });

  it("can be a whole traveler", async () => {
    const game = await halfPlayed(director);
    await game.repairTwice("misfiled-result", {
      round: "1",
      table: "2",
      entered: "3",
      belongs: "4",
      extent: "all",
    });
    await game.expectToFinishAs(change((r) => r.round <= 2 && [3, 4].includes(r.board), other));
  });
});

describe("a board there was no time for", () => {
  const answers = { round: "3", table: "2", boards: "8" };

  it("counts in full once the late play is entered", async () => {
    const game = await halfPlayed(director);
    await game.repairTwice("late-play", { ...answers, unplayed: "late-play" });
    const late = (await game.state()).record.lines.filter((l) => l.result?.kind === "late-play");
    expect(late).toMatchObject([{ round: 3, table: 2, board: 8 }]);
    await game.expectToFinishAs(schedule());
  });

  it("gets averages by fault if the late play is given up", async () => {
    const game = await halfPlayed(director);
    await game.repair("late-play", { ...answers, unplayed: "late-play" });
    await game.repairTwice("late-play", { ...answers, unplayed: "ew" });
    await game.expectToFinishAs(
      change(
        (r) => at(3, 2)(r) && r.board === 8,
        () => ({ score: ["A+", "A-"] }),
      ),
    );
  });
});

describe("cutting the last round", () => {
  it("scores every pair on the four rounds played", async () => {
    const game = await halfPlayed(director);
    await game.repairTwice("cut-rounds");
    expect((await game.state()).plan.movements[0].rounds).toBe(4);
    await game.expectToFinishAs(except((r) => r.round === 5));
  });

  it("keeps a result that a quick table has already entered", async () => {
    const game = await halfPlayed(director);
    const [early] = schedule().filter(at(5, 1));
    await game.play([early]);
    await game.repair("cut-rounds");
    await game.expectToFinishAs([...except((r) => r.round === 5), early]);
  });
});
