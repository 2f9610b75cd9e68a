/** A finished Swiss of seven teams: four rounds, two three-ways, and a revoke. */
import { tricksNeeded } from "@/lib/bridge/contract";
import { dealBoards } from "@/lib/bridge/dealer";
import type { TableResult } from "@/lib/bridge/result";
import { seatAfter } from "@/lib/bridge/seat";
import { resultFacts } from "@/lib/calls/effects";
import { addDays } from "@/lib/dates/local-date";
import type { Contestant, Plan } from "@/lib/games/plan";
import type { Line } from "@/lib/games/record";
import { scoreTeams } from "@/lib/games/standings/score-teams";
import { addRound, nextRound, proposeRound, setUpSwiss } from "@/lib/games/swiss/swiss-round";
import { seededRandom } from "@/lib/movement/random";
import { STORED } from "@/lib/stored/columns";
import { getClub, today } from "../club";
import { authorOf, type Context } from "../context";
import { createGame, updateGame } from "../games/game-rows";
import { changeGame, changeGames } from "../games/gate";
import { savePlan } from "../games/plans";
import { saveDealSet } from "../deals/deal-set";
import { toJson } from "../json";
import { publishGame } from "../results/publish";
import { saveCallEvent } from "../calls/save-event";
import { madeUpResult } from "./made-up-result";
import { demoMember } from "./people";

const GAME = "demo-swiss";
const SEED = 7;
const DAYS_AGO = 12;
const BOARDS = Array.from({ length: 36 }, (_, index) => index + 1);
const TEAM_NAMES = [
  "Finesses",
  "Crossruffs",
  "Tenaces",
  "Stoppers",
  "Grand Slams",
  "Overcalls",
  "Splinters",
];

function teamOf(teamName: string, index: number): Contestant {
  const players = [0, 1, 2, 3]
    .map((seat) => demoMember(4 * index + seat))
    .map(({ id, ...rest }) => ({ memberId: id, ...rest }));
  return {
    id: `team-${index + 1}`,
    label: String(index + 1),
    section: "A",
    direction: null,
    players,
    teamName,
  };
}

function playSwiss(ctx: Context): Promise<Line[]> {
  const random = seededRandom(SEED);
  const deals = dealBoards(BOARDS, (count) => new Uint8Array(count).map(() => random() * 256));
  return changeGame(ctx, GAME, async (tx, state) => {
    const format = { rounds: 4, boardsPerRound: 6, oddTeams: "three-way" } as const;
    let plan: Plan = setUpSwiss({ ...state.plan, contestants: TEAM_NAMES.map(teamOf) }, format);
    const lines: Line[] = [];
    for (let round = nextRound(plan); round !== null; round = nextRound(plan)) {
      // A three-way's second leg is already made up, but the room would not have played it yet.
      const played = lines.filter((line) => (line.round ?? 0) < round);
      const scored = scoreTeams({ ...plan, lines: played, margins: [] });
      plan = addRound(plan, proposeRound(plan, scored, { seed: SEED }).draw);
      for (const seating of plan.seatings.slice(lines.length)) {
        const deal = deals[seating.board - 1]?.deal;
        const result: TableResult = deal ? madeUpResult(deal, 0, random) : { kind: "passed" };
        lines.push({ ...seating, result, rulings: [] });
      }
    }
    await savePlan(tx, state, plan, "Drew the rounds", ctx.now);
    await updateGame(tx, GAME, { dealSetId: await saveDealSet(tx, deals) });
    await tx.entry.createMany({
      data: lines.map(({ id, result, section, table }) => ({
        id: `${GAME}-${id}`,
        gameId: GAME,
        seatingId: id,
        result: toJson(STORED.result, result as TableResult),
        ...authorOf({ kind: "table", section, table: table ?? 0 }),
        status: "accepted" as const,
        createdAt: ctx.now,
      })),
    });
    return { summary: "Played a made-up game", result: lines };
  });
}

/** A defender ruffs trick nine while able to follow, against a contract that goes down one. */
async function ruleOnRevoke(ctx: Context, lines: Line[]): Promise<void> {
  for (const { id: seatingId, result } of lines) {
    if (result?.kind !== "played" || result.contract.strain === "NT") continue;
    if (result.tricks !== 9 || tricksNeeded(result.contract) !== 10) continue;
    const offender = seatAfter(result.declarer);
    const revokes = [{ offender, unusual: [], trick: 9, wonBy: offender, laterTricks: 1 }];
    const facts = { ...resultFacts(result), kind: "revoke", revokes, tricksWithoutRevoke: 10 };
    const id = `${GAME}-revoke`;
    await saveCallEvent(ctx, GAME, { id, callId: id, action: "rule", seatingId, facts });
    return;
  }
}

/** Run as the director. */
export async function addDemoSwiss(director: Context): Promise<void> {
  const date = addDays(await today(director), -DAYS_AGO);
  const ctx = { ...director, now: new Date(`${date}T16:30:00-06:00`) };
  const { venueId } = await getClub(ctx);
  const details = {
    title: "Afternoon Swiss Teams",
    formatId: "swiss-teams",
    kindId: "regular",
    fee: 1000,
  };
  await changeGames(ctx, "Added a made-up game", (tx) =>
    createGame(tx, { ...details, id: GAME, date, time: "13:00", venueId }),
  );
  await ruleOnRevoke(ctx, await playSwiss(ctx));
  await publishGame(ctx, GAME);
}
