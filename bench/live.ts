/**
 * How soon a result reaches every open screen while the room is entering. A screen holds a live
 * connection, and reads its view again by the browser's own rule when a notice concerns it.
 */
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { callsForReading, type GameNotice } from "@/lib/games/notice";
import { type Bench, percentile } from "./support/bench";
import { type BenchRoom, benchRoom } from "./support/room";

/** At a real table it is about seven minutes. */
const SECONDS_A_BOARD = 10;
const DISPLAYS = 4;

const agent = new Agent({ keepAlive: true });

function send(url: string, body?: object): Promise<string> {
  const options = body && { method: "POST", headers: { "content-type": "application/json" } };
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent, ...options }, (response) => {
      let text = "";
      response.on("data", (part: Buffer) => (text += part.toString()));
      response.on("end", () =>
        response.statusCode === 200 ? resolve(text) : reject(new Error(text)),
      );
    });
    sent.on("error", reject).end(body && JSON.stringify(body));
  });
}

type Arrival = (only: NonNullable<GameNotice["only"]>, how: "told" | "redrawn") => void;

/** A table's phone, or with no table a room display, which every result concerns. */
function openScreen(
  room: BenchRoom,
  own: BenchRoom["tables"][number] | undefined,
  arrived: Arrival,
): Promise<() => void> {
  const view = `${room.url}/api/v1/${own ? `tables/${own.code}` : `games/${room.gameId}/room`}`;
  const options = { agent: false, headers: { accept: "text/event-stream" } };
  let seen = 0;
  return new Promise((resolve, reject) => {
    const stream = request(`${room.url}/api/v1/games/${room.gameId}/live`, options, (response) => {
      response.on("error", () => {});
      response.on("data", (part: Buffer) => {
        for (const [json] of part.toString().matchAll(/\{"version".*/g)) {
          const notice = JSON.parse(json) as GameNotice;
          const { only } = notice;
          const reads = callsForReading(notice, seen, ({ table }) => !own || table === own.table);
          seen = notice.version;
          if (!only) resolve(() => stream.destroy());
          if (only) arrived(only, "told");
          if (only && reads) void send(view).then(() => arrived(only, "redrawn"));
        }
      });
    });
    stream.on("error", reject).end();
  });
}

export default async function run(bench: Bench): Promise<void> {
  const [tables, screens, boards] = bench.size([40, 500, 6], [14, 30, 1]);
  for (const engine of ["embedded", "PostgreSQL"] as const) {
    const room = await benchRoom(bench, engine, tables);
    if (!room) continue;
    const sentAt = new Map<string, number>();
    const delays = { told: [] as number[], redrawn: [] as number[] };
    const arrived: Arrival = ({ table, board }, how) => {
      const start = sentAt.get(`${table} ${board}`);
      if (start !== undefined) delays[how].push(performance.now() - start);
    };
    const closers: (() => void)[] = [];
    for (let screen = 0; screen < screens; screen++) {
      closers.push(
        await openScreen(
          room,
          screen < DISPLAYS ? undefined : room.tables[screen % tables],
          arrived,
        ),
      );
    }

    // Each table's first board warms the server up, and is not counted.
    await Promise.all(
      room.tables.map(async ({ code, table, seatings }, index) => {
        const start = performance.now() + (index / tables) * SECONDS_A_BOARD * 1000;
        for (const [nth, { id, board }] of seatings.slice(0, boards + 1).entries()) {
          await sleep(Math.max(0, start + nth * SECONDS_A_BOARD * 1000 - performance.now()));
          if (nth > 0) sentAt.set(`${table} ${board}`, performance.now());
          await send(`${room.url}/api/v1/tables/${code}/entries`, {
            id,
            seatingId: id,
            result: { kind: "score", nsScore: 140 },
          });
        }
      }),
    );
    await sleep(2000);
    for (const close of closers) close();

    const size = `${engine}, ${screens} screens, ${tables} tables entering`;
    const missed = screens * sentAt.size - delays.told.length;
    bench.report({ what: `Notices that never came (${size})`, value: missed, unit: "", atMost: 0 });
    for (const [how, what] of [
      ["told", "every screen has the notice"],
      ["redrawn", "the screens that show it have read it"],
    ] as const) {
      bench.report({
        what: `From sending a result until ${what}, p95 (${size})`,
        value: percentile(delays[how], 0.95),
        unit: "ms",
        atMost: 250,
      });
    }
  }
  agent.destroy();
}
