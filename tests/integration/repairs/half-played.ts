/**
 * A five-table Mitchell of five two-board rounds, and a second way to score it. Nothing here uses
 * Topboard's scoring: a test writes down who held which cards, and `percentages` counts the wins.
 */
import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { addEntry } from "@/lib/club/games/entries";
import { changeGame } from "@/lib/club/games/gate";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { makeRepair } from "@/lib/club/repairs/make";
import { previewRepair } from "@/lib/club/repairs/preview";
import { undoRepair } from "@/lib/club/repairs/undo";
import { gameResults } from "@/lib/club/results/results";
import { seatPairs } from "@/lib/games/seat-pairs";
import { twoWinnerLayouts } from "@/lib/movement/catalog";
import { range } from "@/lib/movement/layout";
import { movementFrom } from "@/lib/movement/movement";
import { makeGame } from "../../support/club";

export interface Row {
  round: number;
  table: number;
  board: number;
  ns: string;
  ew: string;
  /** North-South's score, or a percentage each for an artificial one. */
  score: number | [Average, Average];
}
type Average = "A+" | "A" | "A-";

/** Part scores, which are the same at any vulnerability. */
const SCORES = [90, -110, 140, -90, 120, 110, -140];

export function row(round: number, table: number, board: number, ns: string, ew: string): Row {
  const mix = 3 * parseInt(ns) + board * parseInt(ew) + board;
  return { round, table, board, ns, ew, score: SCORES[mix % SCORES.length] };
}

/** East-West go up a table and the boards go down one. With nine pairs there is no 5NS. */
export function schedule(pairs = 10): Row[] {
  return range(5).flatMap((r) =>
    range(pairs === 9 ? 4 : 5).flatMap((t) =>
      [1, 2].map((n) =>
        row(r + 1, t + 1, 2 * ((t + r) % 5) + n, `${t + 1}NS`, `${((t - r + 5) % 5) + 1}EW`),
      ),
    ),
  );
}

export const at = (round: number, table: number) => (each: Row) =>
  each.round === round && each.table === table;

/** A point a win, Neuberg's formula up to the longest traveler, and Law 12C2 for averages. */
export function percentages(rows: Row[]): Record<string, number> {
  const longest = Math.max(
    ...rows.map(({ board }) => rows.filter((r) => r.board === board).length),
  );
  const [real, artificial] = [{}, {}] as [Record<string, number[]>, Record<string, Average[]>];
  for (const { board, ns, ew, score } of rows) {
    if (typeof score !== "number") {
      [ns, ew].forEach((pair, side) => (artificial[pair] ??= []).push(score[side]));
      continue;
    }
    const all = rows.flatMap((r) =>
      r.board === board && typeof r.score === "number" ? r.score : [],
    );
    const wins = all.reduce((sum, other) => sum + (Math.sign(score - other) + 1) / 2, -0.5);
    const points = ((wins + 0.5) * longest) / all.length - 0.5;
    // The ACBL keeps each board to a hundredth of a point.
    (real[ns] ??= []).push(Math.round(100 * points) / (longest - 1));
    (real[ew] ??= []).push(Math.round(100 * (longest - 1 - points)) / (longest - 1));
  }
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
  return Object.fromEntries(
    Object.entries(real).map(([pair, own]) => {
      const worth = { "A+": Math.max(60, mean(own)), A: 50, "A-": 40 };
      return [pair, mean([...own, ...(artificial[pair] ?? []).map((average) => worth[average])])];
    }),
  );
}

export async function halfPlayed(
  director,
  { pairs = 10, rounds = 2, movement = movementFrom(twoWinnerLayouts(pairs, 5)[0], 2, 2) } = {},
) {
  const { db } = director;
  const gameId = await makeGame(db);
  await changePlan(director, gameId, "Chose the movement", ({ plan }) =>
    seatPairs(plan, movement, { order: "given" }),
  );
  const state = () => loadState(db, gameId);

  const game = {
    id: gameId,
    state,
    idOf: async (label: string) =>
      (await state()).plan.contestants.find((c) => c.label === label).id,

    /** The plan's seatings as rows, for repairs in which Topboard chooses the tables. */
    async rows(): Promise<Row[]> {
      const { contestants, seatings } = (await state()).plan;
      const label = (id: string) => contestants.find((pair) => pair.id === id).label;
      return seatings.map((s) => row(s.round, s.table, s.board, label(s.ns), label(s.ew)));
    },

    /** Enters those of the rows that have no result yet. Each must be in the plan as written. */
    play: (rows: Row[]) =>
      changeGame(director, gameId, async (tx, { plan, record }) => {
        const ids = Object.fromEntries(plan.contestants.map(({ id, label }) => [label, id]));
        for (const { board, ns, ew, score } of rows) {
          const line = record.lines.find(
            (l) => l.board === board && l.ns === ids[ns] && l.ew === ids[ew],
          );
          if (!line) throw new Error(`The plan does not have ${ns} v ${ew} on board ${board}.`);
          if (typeof score !== "number" || line.result?.kind === "score") continue;
          await addEntry(tx, director, gameId, {
            id: randomUUID(),
            seatingId: line.id,
            baseId: null,
            result: { kind: "score", nsScore: score },
            status: "accepted",
          });
        }
        return { summary: "Entered results", result: undefined };
      }),

    preview: (kind: string, answers = {}, ctx = director) =>
      previewRepair(ctx, gameId, kind, answers),

    async repair(kind: string, answers = {}) {
      const { preview, problem, questions } = await game.preview(kind, answers);
      if (!preview) throw new Error(problem ?? `Unanswered: ${JSON.stringify(questions.at(-1))}`);
      const request = { id: preview.id, fingerprint: preview.fingerprint, kind, answers };
      await makeRepair(director, gameId, request);
      return { ...preview, request };
    },

    undo: ({ id }: { id: string }) => undoRepair(director, gameId, { id }),

    /** Makes the repair, checks that undoing it restores the game, and makes it again. */
    async repairTwice(kind: string, answers = {}) {
      const before = (await state()).record;
      await game.undo(await game.repair(kind, answers));
      expect((await state()).record).toEqual(before);
      return game.repair(kind, answers);
    },

    /** Plays the game out. Rounding of averages and totals allows a few hundredths of a percent. */
    async expectToFinishAs(rows: Row[]) {
      await game.play(rows);
      const { record, scored } = await gameResults(director, gameId);
      expect(scored.problems).toEqual([]);
      const ranked = scored.standings.filter((standing) => standing.boards > 0);
      const label = (id: string) => record.contestants.find((pair) => pair.id === id).label;
      const expected = Object.entries(percentages(rows)).map(([pair, p]) => [
        pair,
        expect.closeTo(p, 1),
      ]);
      expect(Object.fromEntries(ranked.map((s) => [label(s.contestant), s.percent]))).toEqual(
        Object.fromEntries(expected),
      );
    },
  };
  await game.play(schedule(pairs).filter(({ round }) => round <= rounds));
  return game;
}
