import assert from "node:assert/strict";

const lines = (rows, describe) => rows.map((row) => describe(row).join(" ")).sort();

/** The database holds what was acknowledged, as it was acknowledged, and nothing else. */
export async function checkRecords(db, gameId, acknowledged) {
  const [entries, rulings, payments] = ["entry", "ruling", "payment"].map((kind) =>
    acknowledged.filter((write) => write.kind === kind),
  );
  assert(entries.length && rulings.length && payments.length, "A kind of write never got through.");

  assert.deepEqual(
    lines(await db.entry.findMany(), (row) => [
      row.id,
      row.seatingId,
      row.result.nsScore,
      row.status,
    ]),
    lines(entries, ({ body, receipt }) => [
      body.id,
      body.seatingId,
      body.result.nsScore,
      receipt.status,
    ]),
  );
  assert.deepEqual(
    lines(await db.ruling.findMany(), (row) => [row.id, row.callId, row.status]),
    lines(rulings, ({ body }) => [body.id, body.callId, "ruled"]),
  );
  assert.deepEqual(
    lines(await db.ledgerLine.findMany(), (row) => [row.id, row.paid]),
    lines(payments, ({ body }) => [body.id, body.amount]),
  );

  // A write torn in two, or applied twice, would put these out of step. One more chose the movement.
  assert.equal(await db.call.count(), rulings.length);
  const { version } = await db.game.findUnique({ where: { id: gameId } });
  assert.equal(version, 1 + entries.length + rulings.length);

  return `${entries.length} entries, ${rulings.length} rulings and ${payments.length} payments`;
}
