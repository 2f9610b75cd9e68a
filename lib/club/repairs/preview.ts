/** What the director reads before and after a repair. */
import { randomUUID } from "node:crypto";
import {
  type ResultChange,
  resultChanges,
  type StandingChange,
  standingChanges,
} from "@/lib/games/repairs/effects";
import type { Answers, Question } from "@/lib/games/repairs/interview";
import { type Context, requireRole } from "../context";
import { directedGame } from "../games/directed-game";
import { fingerprintOf, requireRepair, runOn } from "./run";

export interface RepairPreview {
  /** Send these two back with the answers to make the repair. */
  id: string;
  fingerprint: string;
  steps: string[];
  results: ResultChange[];
  /** Null for a director who is playing. */
  standings: StandingChange[] | null;
}

export interface RepairScreen {
  title: string;
  when: string;
  version: number;
  published: boolean;
  questions: Question[];
  problem?: string;
  preview?: RepairPreview;
}

export async function previewRepair(
  ctx: Context,
  gameId: string,
  kind: string,
  answers: Answers,
): Promise<RepairScreen> {
  const state = await directedGame(ctx, gameId);
  const repair = requireRepair(kind);
  const id = randomUUID();
  const { questions, problem, done } = await runOn(ctx.db, state, repair, answers, id);
  const { game, record, maySee, maySeeRanking } = state;
  return {
    title: repair.title,
    when: repair.when,
    version: game.version,
    published: game.status === "published",
    questions,
    problem,
    preview: done && {
      id,
      fingerprint: fingerprintOf(done),
      steps: done.editor.steps,
      results: resultChanges(record, done.editor.record, maySee),
      standings: maySeeRanking ? standingChanges(record, done.editor.record) : null,
    },
  };
}

export interface RepairMade {
  id: string;
  summary: string;
  steps: string[];
  createdAt: Date;
  undoneAt: Date | null;
}

/** Newest first. */
export async function listRepairs(ctx: Context, gameId: string): Promise<RepairMade[]> {
  requireRole(ctx, "director");
  return ctx.db.repair.findMany({
    where: { gameId },
    orderBy: { sequence: "desc" },
    select: { id: true, summary: true, steps: true, createdAt: true, undoneAt: true },
  });
}
