/** Makes a published game look as if the first scorer, with other ideas, had published it. */
export async function asIfScoredEarlier(db, gameId, alter = (_scored) => {}) {
  const { number, scored } = await db.publication.findFirstOrThrow({
    where: { gameId },
    orderBy: { number: "desc" },
  });
  alter(scored);
  await db.publication.updateMany({ where: { gameId }, data: { scorer: 1 } });
  await db.publication.updateMany({ where: { gameId, number }, data: { scored } });
}
