/** Which of the demo's weekly games are past depends on the day, so tests ask for them. */
export async function weeklyOpenGames(page, status) {
  const { games } = await (await page.request.get("/api/v1/games")).json();
  return games.filter(
    (game) => /^demo-\d/.test(game.id) && game.format === "Open Pairs" && game.status === status,
  );
}
