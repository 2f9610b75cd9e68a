/** The players that an import could not be sure of, and the director's answers. */
import { z } from "zod";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireRole } from "../context";
import { changeGames } from "../games/gate";
import { id, parse } from "../input";
import { mergeInto } from "../members/merge";

export interface Question {
  newcomerId: string;
  /** As the file has it. */
  name: string;
  candidateId: string;
  candidateName: string;
  candidateNumber: string | null;
  candidateGames: number;
  /** The game the name was first seen in. */
  title: string | null;
  date: string | null;
}

/** Two who have since played in one game, or gained different numbers, need no asking about. */
export async function listQuestions(ctx: Context): Promise<Question[]> {
  requireRole(ctx, "director");
  return ctx.db.$queryRaw<Question[]>`
    SELECT question."newcomerId", newcomer.name, question."candidateId",
      kept.name AS "candidateName", kept."acblNumber" AS "candidateNumber",
      (SELECT count(*)::int FROM "Placing" WHERE "memberId" = kept.id) AS "candidateGames",
      game.title, game.date
    FROM "MatchQuestion" question
    JOIN "Member" newcomer ON newcomer.id = question."newcomerId"
    JOIN "Member" candidate ON candidate.id = question."candidateId"
    JOIN "Member" kept ON kept.id = coalesce(candidate."mergedIntoId", candidate.id)
    LEFT JOIN "Game" game ON game.id = question."gameId"
    WHERE kept.id <> newcomer.id
      AND coalesce(kept."acblNumber" = newcomer."acblNumber", true)
      AND NOT EXISTS (
        SELECT FROM "Placing" one JOIN "Placing" other USING ("gameId")
        WHERE one."memberId" = newcomer.id AND other."memberId" = kept.id)
    ORDER BY newcomer.name, newcomer.id, "candidateGames" DESC`;
}

const answer = z.object({ newcomerId: id, candidateId: id, answer: z.enum(["same", "different"]) });

/** "Same" merges the two, and later files with that spelling go straight to the member. */
export async function answerQuestion(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { answer: given, newcomerId, candidateId } = parse(answer, input);
  await changeGames(ctx, "Settled who an imported player is", async (tx) => {
    const { count } = await tx.matchQuestion.deleteMany({ where: { newcomerId, candidateId } });
    if (count === 0) throw new UserError("That has already been answered.", "conflict");
    if (given === "same") return mergeInto(tx, candidateId, newcomerId, ctx.now);
    const data = { distinctFrom: { push: candidateId } };
    await tx.member.update({ where: { id: newcomerId }, data });
  });
}
