/** The public list, the rulings book and its CSV tell one story of each ruling. */
import { publicRulings } from "@/lib/club/calls/public";
import { callsCsv, searchCalls } from "@/lib/club/rulings/book";
import { outcomeOf } from "../count/board";
import { type Call, callsOn, type Game, replacesResult, seatingOf } from "../model/game";
import { keyed, must, mustEqual } from "../rules";
import type { Check } from "../step";

function isOverridden(game: Game, call: Call): boolean {
  return replacesResult(call) && callsOn(game, call.seatingId).findLast(replacesResult) !== call;
}

function checkRevoke(game: Game, call: Call, summary: string): void {
  const seating = seatingOf(game, call.seatingId);
  const calls = callsOn(game, seating.id);
  const revokes = calls.filter(({ effect }) => effect.kind === "revoke");
  must(
    "A board's revokes are ruled on together, since Law 64B weighs them together",
    revokes.length === 1,
    revokes,
  );
  const result = game.results[seating.id];
  if (result?.kind !== "played" || calls.some(replacesResult)) return;
  const figures = [
    `${result.tricks} trick`,
    `${Math.abs(outcomeOf(game, seating).atTable ?? NaN)}`,
  ];
  must(
    "A ruling is told with the tricks and the score that count",
    figures.every((figure) => summary.replaceAll(",", "").includes(figure)),
    { summary, figures },
  );
}

const told: Check = {
  reads: ["rulings"],
  async run({ director, game }) {
    if (game.calls.length === 0) return;
    const inForce = game.calls.filter(
      ({ status, effect }) => status !== "withdrawn" && effect.kind !== "suspended",
    );
    const listed = await publicRulings(director, game.id);
    const book = await searchCalls(director, { from: game.date });
    const rowOf = ({ id }: Call): (typeof book)[number] | undefined =>
      book.find((row) => row.id === id);
    mustEqual(
      "The rulings book has each call as it stands",
      keyed(game.calls, (call) => [call.id, rowOf(call)?.status]),
      keyed(game.calls, ({ id, status }) => [id, status]),
    );
    mustEqual(
      "The public list has the rulings in force",
      listed.map(({ id }) => id).sort(),
      inForce.map(({ id }) => id).sort(),
    );
    for (const call of inForce) {
      const [shown, row] = [listed.find(({ id }) => id === call.id), rowOf(call)];
      const { board } = seatingOf(game, call.seatingId);
      mustEqual(
        "The rulings book and the public list agree",
        [row?.board, shown?.board, row?.summary],
        [board, board, shown?.summary],
      );
      if (call.effect.kind === "revoke") checkRevoke(game, call, row?.summary ?? "");
      must(
        "A score that a later call replaced is not shown as in force",
        !isOverridden(game, call) || shown?.overridden,
        shown?.summary,
      );
    }
  },
};

const exported: Check = {
  reads: [],
  async run({ director, game }) {
    const csv = await callsCsv(director, { from: game.date });
    for (const { summary } of await searchCalls(director, { from: game.date })) {
      must(
        "The rulings book and its CSV agree",
        csv.includes(summary.replaceAll('"', '""')),
        summary,
      );
    }
  },
};

export const RULING_CHECKS = [told, exported];
