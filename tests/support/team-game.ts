import { changePlan } from "@/lib/club/games/plans";
import { teamPlan } from "@/tests/unit/swiss/team-game";
import { makeGame } from "./club";

/** A team game with teams `t1`, `t2`… checked in, and nothing set up. Returns its id. */
export async function checkInTeams(director, teams, fields = {}) {
  const gameId = await makeGame(director.db, {
    title: "Swiss Teams",
    formatId: "swiss-teams",
    ...fields,
  });
  const { contestants } = teamPlan(teams);
  await changePlan(director, gameId, "Checked in the teams", ({ plan }) => ({
    ...plan,
    contestants,
  }));
  return gameId;
}
