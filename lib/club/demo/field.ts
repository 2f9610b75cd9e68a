/** Two made-up clubs on the deals of the demo's latest open STaC, so that it has an overall result. */
import type { HandRecord } from "@/lib/bridge/deal";
import type { Player } from "@/lib/games/plan";
import type { GameRecord } from "@/lib/games/record";
import { seededRandom } from "@/lib/movement/random";
import { STORED } from "@/lib/stored/columns";
import type { Context } from "../context";
import { storedDeals } from "../deals/stored-deals";
import { changeGame } from "../games/gate";
import { toJson } from "../json";
import { madeUpResult } from "./made-up-result";
import { demoMember, MEMBER_COUNT } from "./people";

const CLUBS = ["Imaginary Lakeside Club", "Pretend Prairie Club"];

/** One demo member's first name and holding, with another's surname. */
function stranger(index: number, club: number): Player {
  const { name, masterpoints } = demoMember(index % MEMBER_COUNT);
  const other = demoMember((index + 11 * club) % MEMBER_COUNT);
  return { name: `${name.split(" ")[0]} ${other.name.split(" ")[1]}`, masterpoints };
}

function playedElsewhere(ours: GameRecord, deals: HandRecord[], club: number): GameRecord {
  const random = seededRandom(club);
  return {
    ...ours,
    contestants: ours.contestants.map((pair, index) => ({
      ...pair,
      players: [stranger(2 * index, club), stranger(2 * index + 1, club)],
    })),
    lines: deals.flatMap(({ board, deal }) =>
      ours.lines
        .filter((line) => line.board === board)
        .map((line) => ({ ...line, result: madeUpResult(deal, 0, random), rulings: [] })),
    ),
  };
}

export async function addDemoField(ctx: Context): Promise<void> {
  const game = await ctx.db.game.findFirst({
    where: { kind: { rating: "stac" }, formatId: "open-pairs", dealSetId: { not: null } },
    orderBy: { date: "desc" },
  });
  if (!game) return;
  const deals = await storedDeals(ctx, { game, maySee: () => true });
  await changeGame(ctx, game.id, async (tx, { record }) => {
    await tx.fieldFile.createMany({
      data: CLUBS.map((club, index) => ({
        gameId: game.id,
        club,
        fileName: `${club}.xml`,
        pairs: record.contestants.length,
        record: toJson(STORED.record, playedElsewhere(record, deals, index + 1)),
        digest: club,
        createdAt: ctx.now,
      })),
    });
    return { summary: "Added made-up clubs to the field", result: undefined };
  });
}
