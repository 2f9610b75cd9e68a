import { gameResults } from "@/lib/club/results/results";
import { publicRulings } from "@/lib/club/calls/public";
import { overallResult } from "@/lib/club/scoring/overall";
import { resultsJson } from "@/lib/games/results-json";
import { route } from "@/lib/web/route";

export const GET = route<{ id: string }>(async (ctx, _, { id }) => {
  const { game, record, scored, publications, hiddenBoards, hasOtherClubs } = await gameResults(
    ctx,
    id,
  );
  const overall = hasOtherClubs ? await overallResult(ctx, id) : null;
  return {
    events: [resultsJson(game.title, record, scored, overall?.ours)],
    rulings: await publicRulings(ctx, id),
    status: game.status,
    publication: publications[0]?.number ?? null,
    hiddenBoards,
  };
});
