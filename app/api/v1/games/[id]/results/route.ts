import { gameResults } from "@/lib/club/results/results";
import { publicRulings } from "@/lib/club/calls/public";
import { resultsJson } from "@/lib/games/results-json";
import { route } from "@/lib/web/route";

export const GET = route<{ id: string }>(async (ctx, _, { id }) => {
  const { game, record, scored, publications, hiddenBoards } = await gameResults(ctx, id);
  return {
    events: [resultsJson(game.title, record, scored)],
    rulings: await publicRulings(ctx, id),
    status: game.status,
    publication: publications[0]?.number ?? null,
    hiddenBoards,
  };
});
