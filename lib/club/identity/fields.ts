/** How a member's details are checked, wherever they are typed. */
import { z } from "zod";
import { acblNumberProblem, parseAcblNumber, showAcblNumber } from "@/lib/bridge/acbl-number";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { parseHolding } from "@/lib/formats/roster/values";
import { inSpokenOrder } from "@/lib/names/name";
import { optionalText, text } from "../input";
import { CURRENT } from "./identity";

export const memberName = text("a name", 100)
  .refine((name) => /\p{L}/u.test(name), "Enter a name.")
  .transform(inSpokenOrder);

export const acblNumber = optionalText("the ACBL number", 20).transform((typed, context) => {
  const number = parseAcblNumber(typed);
  if (typed !== "" && !number) context.addIssue(acblNumberProblem(typed));
  return number;
});

export type TypedNumber = z.output<typeof acblNumber>;

/** A stored number as `acblNumber` reads it from a form. */
export function typedNumberOf(member: Member): TypedNumber {
  return parseAcblNumber(showAcblNumber(member.acblNumber, member.lifeMaster));
}

export function storedNumber(number: TypedNumber): Pick<Member, "acblNumber" | "lifeMaster"> {
  return { acblNumber: number?.key ?? null, lifeMaster: number?.lifeMaster ?? false };
}

export const holding = z
  .preprocess((value) => (typeof value === "number" ? `${value}` : value), optionalText("points"))
  .transform((typed, context) => {
    const points = parseHolding(typed);
    if (typed !== "" && points === null) context.addIssue("Enter masterpoints such as 312.45.");
    return points;
  });

export async function requireNumberFree(
  tx: Tx,
  number: string | undefined,
  memberId: string,
): Promise<void> {
  if (!number) return;
  const holders = await tx.member.findMany({ where: { acblNumber: number, ...CURRENT } });
  const [holder] = holders;
  if (!holder || holders.some(({ id }) => id === memberId)) return;
  throw new UserError(`That ACBL number is ${holder.name}'s.`, "conflict", "acblNumber");
}
