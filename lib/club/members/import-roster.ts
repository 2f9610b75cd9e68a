/** Brings a roster file into the club. It adds and updates, and never removes anyone or anything. */
import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Member, Tx } from "@/lib/db/client";
import type { RosterPerson, RosterWarning } from "@/lib/formats/roster/person";
import { matchRoster } from "@/lib/formats/roster/match";
import { readRoster, type Roster } from "@/lib/formats/roster/read";
import { DATE_ORDERS, type DateOrderQuestion } from "@/lib/formats/written-date";
import { UserError } from "@/lib/errors/user-error";
import { nameKey } from "@/lib/names/name";
import { today } from "../club";
import { type Context, requireRole, userIdOf } from "../context";
import { parse } from "../input";
import { lockLedger } from "../money/ledger";
import { changeClub } from "../transaction";
import { CURRENT } from "../identity/identity";
import { relinkSignIns } from "./sign-ins";

export type Changes = Omit<RosterPerson, "name" | "balance">;

interface ImportPlan {
  added: RosterPerson[];
  changed: { member: Member; changes: Changes }[];
  unchanged: number;
  warnings: RosterWarning[];
}

/** An old file never undoes a member's wish for privacy, a Life Master's letter or dues paid. */
function changesTo(
  member: Member,
  { name: _name, balance: _balance, ...given }: RosterPerson,
): Changes {
  const changes = Object.entries(given).filter(([field, value]) => {
    if (["hidden", "unsubscribed", "lifeMaster"].includes(field) && !value) return false;
    if (field === "paidUntil") return String(value) > (member.paidUntil ?? "");
    return member[field as keyof Changes] !== value;
  });
  return Object.fromEntries(changes);
}

async function planImport(tx: Tx, roster: Roster): Promise<ImportPlan> {
  const members = await tx.member.findMany({ where: CURRENT });
  const { matched, warnings } = matchRoster(roster.rows, members);
  const plan: ImportPlan = { added: [], changed: [], unchanged: 0, warnings };
  for (const { line, listed, known: member } of matched) {
    if (!member) {
      plan.added.push(listed);
      continue;
    }
    if (nameKey(member.name) !== nameKey(listed.name)) {
      const message = `${listed.name} has the ACBL number of ${member.name}, and is taken to be them. The club's name for them is kept.`;
      warnings.push({ line, message });
    }
    const changes = changesTo(member, listed);
    if (Object.keys(changes).length > 0) plan.changed.push({ member, changes });
    else plan.unchanged++;
  }
  warnings.push(...roster.warnings);
  warnings.sort((a, b) => a.line - b.line);
  return plan;
}

const options = z.object({ dateOrder: z.enum(DATE_ORDERS).optional() });

/** Each list is cut to this length, and its count says how many there are. */
export const MOST_PREVIEWED = 200;

export interface RosterPreview extends Pick<Roster, "step" | "columns" | "otherSheets"> {
  counts: Record<keyof ImportPlan, number>;
  added: RosterPerson[];
  changed: { name: string; changes: Changes }[];
  warnings: RosterWarning[];
}

export async function previewRoster(
  ctx: Context,
  bytes: Uint8Array,
  input: unknown = {},
): Promise<RosterPreview | DateOrderQuestion> {
  requireRole(ctx, "manager");
  const roster = await readRoster(bytes, parse(options, input));
  if (roster.step === "ask") return roster;
  const { added, changed, unchanged, warnings } = await planImport(ctx.db, roster);
  return {
    step: "done",
    columns: roster.columns,
    otherSheets: roster.otherSheets,
    counts: { added: added.length, changed: changed.length, unchanged, warnings: warnings.length },
    added: added.slice(0, MOST_PREVIEWED),
    changed: changed
      .slice(0, MOST_PREVIEWED)
      .map(({ member, changes }) => ({ name: member.name, changes })),
    warnings: warnings.slice(0, MOST_PREVIEWED),
  };
}

/** One statement, since the monthly file of holdings changes nearly everyone. */
async function updateMembers(tx: Tx, changed: ImportPlan["changed"]): Promise<void> {
  const rows = JSON.stringify(
    changed.map(({ member, changes }) => ({ id: member.id, ...changes })),
  );
  await tx.$executeRaw`
    UPDATE "Member" m SET
      email = coalesce(r.email, m.email),
      phone = coalesce(r.phone, m.phone),
      "acblNumber" = coalesce(r."acblNumber", m."acblNumber"),
      "lifeMaster" = coalesce(r."lifeMaster", m."lifeMaster"),
      "acblLapsed" = coalesce(r."acblLapsed", m."acblLapsed"),
      masterpoints = coalesce(r.masterpoints, m.masterpoints),
      visitor = coalesce(r.visitor, m.visitor),
      "paidUntil" = coalesce(r."paidUntil", m."paidUntil"),
      stationary = coalesce(r.stationary, m.stationary),
      hidden = coalesce(r.hidden, m.hidden),
      unsubscribed = coalesce(r.unsubscribed, m.unsubscribed),
      note = coalesce(r.note, m.note)
    FROM jsonb_populate_recordset(NULL::"Member", ${rows}::jsonb) r WHERE m.id = r.id`;
}

/** A balance in the file opens a new member's account. For anyone else the ledger knows better. */
export async function importRoster(
  ctx: Context,
  bytes: Uint8Array,
  input: unknown = {},
): Promise<{ added: number; changed: number }> {
  requireRole(ctx, "manager");
  const roster = await readRoster(bytes, parse(options, input));
  if (roster.step === "ask") throw new UserError(roster.question);
  const stamp = { date: await today(ctx), createdAt: ctx.now, userId: userIdOf(ctx.actor) };
  return changeClub(ctx, "Imported a roster", async (tx) => {
    await lockLedger(tx);
    const { added, changed } = await planImport(tx, roster);
    const newcomers = added.map((listed) => ({ ...listed, id: randomUUID() }));
    await tx.member.createMany({ data: newcomers.map(({ balance: _balance, ...data }) => data) });
    const opening = { ...stamp, kind: "opening", method: "balance", charged: 0 } as const;
    await tx.ledgerLine.createMany({
      data: newcomers.flatMap(({ id, balance }) =>
        balance ? [{ ...opening, id: `opening:${id}`, memberId: id, paid: balance }] : [],
      ),
    });
    await updateMembers(tx, changed);
    const addressed = [
      ...newcomers,
      ...changed.map(({ member, changes }) => ({ id: member.id, ...changes })),
    ];
    await relinkSignIns(
      tx,
      addressed.flatMap(({ id, email }) => (email ? [id] : [])),
    );
    return { added: added.length, changed: changed.length };
  });
}
