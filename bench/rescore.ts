/** Rescoring a 15-table stratified game after a ruling: every board, rank and award again. */
import { artificialScore, type Adjustment, type Award } from "@/lib/bridge/adjustment";
import { readResults } from "@/lib/formats/read-results";
import type { GameRecord } from "@/lib/games/record";
import { scoreGame } from "@/lib/games/score-game";
import { type Bench, percentile, timeMs } from "./support/bench";
import { fieldRows, travelerCsvOf } from "./support/field";

const WEIGHTED: Award = {
  kind: "scores",
  scores: [
    { weight: "1/3", nsScore: 620 },
    { weight: "2/3", nsScore: -100 },
  ],
};
const RULINGS: Adjustment[] = [
  { kind: "assigned", ns: WEIGHTED, ew: WEIGHTED },
  { kind: "transfer", tricks: -1 },
  artificialScore("A+", "A-"),
];

async function stratifiedGame(): Promise<GameRecord> {
  const [event] = await readResults(Buffer.from(travelerCsvOf(fieldRows(15, 26))), "field.csv");
  if (!event) throw new Error("The made-up game was not read.");
  const { settings, contestants } = event.record;
  const strats = [null, 1500, 500].map((limit, index) => ({ name: "ABC".charAt(index), limit }));
  return {
    ...event.record,
    settings: { ...settings, strats, rating: "club-championship" },
    contestants: contestants.map((pair, index) => ({
      ...pair,
      players: [{ name: "", masterpoints: 700 * (index % 4) }],
    })),
  };
}

/** The game with three rulings, which fall on other boards each time. */
function ruled(record: GameRecord, run: number): GameRecord {
  const lines = record.lines.map((line, index) => {
    const adjustment = RULINGS[(index + 7 * run) % record.lines.length];
    return adjustment ? { ...line, rulings: [{ laws: [], adjustments: [adjustment] }] } : line;
  });
  return { ...record, lines };
}

export default async function run(bench: Bench): Promise<void> {
  const game = await stratifiedGame();
  const times: number[] = [];
  for (let run = 0; run < bench.size(300, 20); run++) {
    const record = ruled(game, run);
    times.push(await timeMs(() => scoreGame(record)));
  }
  const what = "Rescoring 15 tables and 26 boards after a ruling";
  bench.report({ what: `${what}, median`, value: percentile(times, 0.5), unit: "ms", atMost: 5 });
  bench.report({ what: `${what}, 95th percentile`, value: percentile(times, 0.95), unit: "ms" });
}
