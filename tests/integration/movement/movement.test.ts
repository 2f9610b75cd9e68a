import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, it } from "vitest";
import { checkIn } from "@/lib/club/check-in/check-in";
import { loadState } from "@/lib/club/games/state";
import { chooseMovement, movementChoices } from "@/lib/club/movement/choose";
import { importMovement, listOwnMovements } from "@/lib/club/movement/own-movements";
import { readMovementFile } from "@/lib/formats/movement-file";
import { startingSeats } from "@/lib/games/sittings";
import { finishingTime, minutesFor } from "@/lib/movement/summary";
import { enter, makeClub, makeGame } from "../../support/club";
import { useDatabase } from "../../support/database";

const database = useDatabase();
let club, gameId: string;
beforeEach(async () => {
  club = await makeClub(database.db);
  gameId = await makeGame(database.db);
});

const state = () => loadState(database.db, gameId);
const choices = (asked = {}) => movementChoices(club.director, gameId, asked);

async function choose(wishes = {}, order = "balanced") {
  const { asked, options } = await choices(wishes);
  await chooseMovement(club.director, gameId, { ...asked, order, option: options[0].id });
  return (await state()).plan;
}

async function arrive(pairs: number) {
  for (let pair = 0; pair < pairs; pair++) {
    const players = [{ id: randomUUID(), visitor: { name: `Player ${"ABCDEFGHIJ"[pair]}` } }];
    await checkIn(club.director, gameId, { players });
  }
}

describe("choosing a movement", () => {
  it("seats the pairs that have checked in, and starts the game", async () => {
    await arrive(8);
    const plan = await choose({ boards: "28" });
    expect(plan.movements).toMatchObject([{ name: "Howell", rounds: 7, boardsPerRound: 4 }]);
    expect(plan.contestants.map((pair) => pair.players.length)).toEqual(Array(8).fill(1));
    expect((await state()).game.status).toBe("playing");
  });

  it("does not replace one that another director chose meanwhile", async () => {
    const { asked, options, base } = await choices({ pairs: "8" });
    const { movements } = await choose({ pairs: "10" });
    const stale = { ...asked, base, option: options[0].id };
    await expect(chooseMovement(club.director, gameId, stale)).rejects.toThrow("Someone changed");
    expect((await state()).plan.movements).toEqual(movements);
    await chooseMovement(club.director, gameId, { ...stale, base: (await choices()).base });
    expect((await state()).plan.contestants).toHaveLength(8);
  });

  it("needs only a count, in one section or several", async () => {
    const plan = await choose({ pairs: "35", boards: "27", sections: "2" });
    expect(plan.movements.map(({ section }) => section)).toEqual(["A", "B"]);
    expect(new Set(plan.contestants.map(({ label }) => label)).size).toBe(35);
  });

  it("leaves pairs where they sit when another table arrives before play", async () => {
    await arrive(10);
    const before = startingSeats(await choose({ winners: "2" }));
    const after = startingSeats(await choose({ pairs: "12", winners: "2" }, "kept"));
    expect([...before.keys()].map((id) => after.get(id))).toEqual([...before.values()]);
  });

  it("counts the finishing time from the present once the start has passed", async () => {
    expect((await choices()).start).toBe("19:00");
    expect(finishingTime("22:00", minutesFor({ rounds: 8, boardsPerRound: 3 }))).toBe("00:55");
  });

  it.each([
    [{ pairs: "4" }, "5 pairs have checked in"],
    [{ pairs: "many" }, "Enter the number of pairs."],
    [{ boards: "500" }, "from 2 to 72"],
    [{ sections: "2" }, "2 sections need at least 8 pairs."],
  ])("says what is wrong with %j", async (asked, problem) => {
    await arrive(5);
    expect(await choices(asked)).toMatchObject({
      options: [],
      problem: expect.stringContaining(problem),
    });
  });

  it("is refused once a result is in, and to anyone but a director", async () => {
    const { seatings } = await choose({ pairs: "6" });
    await enter(club.director, gameId, seatings[0].id, "3NTN=");
    await expect(choose({ pairs: "8" })).rejects.toThrow("under Repairs");
    await expect(chooseMovement(club.player, gameId, {})).rejects.toThrow("Only a director");
    await expect(movementChoices(club.player, gameId, {})).rejects.toThrow("Only a director");
  });
});

describe("a club's own movement", () => {
  const CARDS = "round,table,ns,ew,boards\n1,1,1,2,1-2\n1,2,3,4,1-2\n2,1,1,3,3-4\n2,2,4,2,3-4\n";
  const upload = (text: string, ctx = club.director) =>
    importMovement(ctx, { file: new File([text], "Our cards.csv") });

  it("is read the same from a long file, on another thread", async () => {
    const long = await upload(CARDS + "\n".repeat(33_000));
    const read = await readMovementFile(Buffer.from(CARDS), "Our cards");
    expect(long).toEqual({ ...read, id: long.id });
  });

  it("is offered first for its number of pairs, and seats them as its cards say", async () => {
    await upload(CARDS);
    const { movements, seatings, contestants } = await choose({ pairs: "4" });
    const label = (id: string) => contestants.find((pair) => pair.id === id).label;
    expect(movements[0].name).toBe("Our cards");
    expect(seatings.filter((s) => s.board === 3).map((s) => label(s.ns) + label(s.ew))).toEqual([
      "13",
      "42",
    ]);
    expect((await choices({ pairs: "6" })).options.some((option) => option.own)).toBe(false);
  });

  it("is not saved when the file is faulty, the name is taken or a player sends it", async () => {
    await upload(CARDS);
    await expect(upload(CARDS.replace("4,2,3-4", "4,2,1-2"))).rejects.toThrow(
      "Our cards.csv: Line 5: pair 4 plays board 1 twice.",
    );
    await expect(upload(CARDS)).rejects.toThrow("already a movement called");
    await expect(upload(CARDS, club.player)).rejects.toThrow("Only a director");
    expect(await listOwnMovements(club.director)).toHaveLength(1);
  });
});
