/** Six tables, a director and a desk, each sending one write after another until it is answered. */
import { setTimeout as sleep } from "node:timers/promises";

export const PAYER = "payer";
/** Scores that some contract gives at either vulnerability. */
const SCORES = [90, 110, 120, 140, -100, -110, -140];
const PATIENCE_MS = 120_000;

export const addPayer = ({ db }) => db.member.create({ data: { id: PAYER, name: "Pat Payer" } });

export function startRoom(club, serverUrl) {
  const acknowledged = [];
  const retried = new Set();
  const game = `/api/v1/games/${club.gameId}`;
  let state = "playing";
  let failure;

  /** As a phone does: the same id again and again, and never again once it is acknowledged. */
  async function send(kind, path, body) {
    const deadline = Date.now() + PATIENCE_MS;
    while (state !== "abandoned") {
      const answer = await club
        .post(serverUrl() + path, body)
        .then(async (response) => ({ status: response.status, receipt: await response.json() }))
        .catch(() => null);
      if (answer?.status === 200) return void acknowledged.push({ kind, body, ...answer });
      if (answer?.status < 500 || Date.now() > deadline) {
        throw new Error(`${body.id} was never accepted: ${JSON.stringify(answer)}`);
      }
      retried.add(body.id);
      await sleep(100);
    }
  }

  /** Once it has entered all its boards, a table goes round again correcting them. */
  function table(number) {
    const seatings = club.seatings.filter(({ table }) => table === number);
    return (n) =>
      send("entry", `${game}/entries`, {
        id: `entry-${number}-${n}`,
        seatingId: seatings[n % seatings.length].id,
        baseId: n < seatings.length ? null : `entry-${number}-${n - seatings.length}`,
        result: { kind: "score", nsScore: SCORES[n % SCORES.length] },
      });
  }
  const director = (n) =>
    send("ruling", `${game}/calls`, {
      id: `ruling-${n}`,
      callId: `call-${n}`,
      action: "rule",
      seatingId: club.seatings[n % club.seatings.length].id,
      facts: {
        kind: "procedural-penalty",
        side: "NS",
        offense: "late",
        penalty: { size: "tenth" },
      },
    });
  const desk = (n) =>
    send("payment", "/api/v1/ledger", {
      kind: "deposit",
      id: `payment-${n}`,
      gameId: club.gameId,
      memberId: PAYER,
      amount: 100 + n,
      method: "cash",
    });

  const writers = [...[1, 2, 3, 4, 5, 6].map(table), director, desk].map(async (write) => {
    try {
      for (let n = 0; state === "playing"; n++) await write(n);
    } catch (error) {
      failure ??= error;
    }
  });

  return {
    acknowledged,
    retried: () => retried.size,
    async acknowledges(count) {
      const goal = acknowledged.length + count;
      while (!failure && acknowledged.length < goal) await sleep(5);
      if (failure) throw failure;
    },
    async finish() {
      state = "finishing";
      await Promise.all(writers);
      if (failure) throw failure;
    },
    abandon: () => void (state = "abandoned"),
  };
}
