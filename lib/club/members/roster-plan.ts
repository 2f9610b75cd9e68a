/** What importing a roster would do. It writes nothing. */
import type { Member, Tx } from "@/lib/db/client";
import { groupBy } from "@/lib/equality/group-by";
import { UserError } from "@/lib/errors/user-error";
import { type Doubt, type Matched, matchRoster } from "@/lib/formats/roster/match";
import type { RosterPerson, RosterWarning } from "@/lib/formats/roster/person";
import type { Roster } from "@/lib/formats/roster/read";
import type { Cents } from "@/lib/money/cents";
import { sameContact } from "@/lib/names/contacts";
import { nameKey } from "@/lib/names/name";
import { allBalances } from "../money/ledger";
import { loadErased, type UnmarkedErasure, unmarkedErasures } from "./erasure-marks";

export type Changes = Omit<RosterPerson, "name" | "balance">;

type Known = Member & { otherNames: string[]; balance: Cents; duplicates: Member[] };

export type Question = Doubt<Known>;

/** By line: a candidate's id, "new" or "erased". */
export type Answers = Record<string, string>;

export interface ImportPlan {
  added: RosterPerson[];
  changed: { member: Member; changes: Changes }[];
  unchanged: number;
  warnings: RosterWarning[];
  /** Those not answered. Their rows are left out. */
  questions: Question[];
  /** Rows that the manager says are someone erased. */
  erased: Question[];
}

async function loadKnown(tx: Tx): Promise<Known[]> {
  const records = await tx.member.findMany({ where: { erased: false }, orderBy: { id: "asc" } });
  const byKept = groupBy(records, ({ mergedIntoId }) => mergedIntoId);
  const balances = await allBalances(tx);
  return (byKept.get(null) ?? []).map((member) => {
    const duplicates = byKept.get(member.id) ?? [];
    const merged = duplicates.flatMap(({ name, formerNames }) => [name, ...formerNames]);
    const otherNames = [...member.formerNames, ...merged];
    return { ...member, duplicates, otherNames, balance: balances.get(member.id) ?? 0 };
  });
}

function isSpare({ otherContacts }: Member, contact: string | undefined): boolean {
  return otherContacts.some((other) => sameContact(other, contact));
}

/** What a merge settled stays settled, however often the rows of both records are read again. */
function undoesMerge(member: Known, listed: RosterPerson, field: keyof Changes): boolean {
  if (member.duplicates.length === 0) return false;
  switch (field) {
    case "email":
    case "phone":
      return isSpare(member, listed[field]);
    case "masterpoints":
      return member.duplicates.some(({ masterpoints }) => masterpoints === listed.masterpoints);
    case "note":
      return member.note.includes(listed.note ?? "");
    case "visitor":
      return listed.visitor === true;
    case "stationary":
      return listed.stationary === false;
    case "acblLapsed":
      return !listed.acblNumber;
    default:
      return false;
  }
}

/** An old file never undoes a member's wish for privacy, a Life Master's letter or dues paid. */
function changesTo(member: Known, listed: RosterPerson, date: string): Changes {
  const { name: _name, balance: _balance, ...given } = listed;
  const paidUntil = member.paidUntil ?? "";
  const paidSince = paidUntil >= date && paidUntil > (listed.paidUntil ?? "");
  const changes = Object.entries(given).filter(([key, value]) => {
    const field = key as keyof Changes;
    if (["hidden", "unsubscribed", "lifeMaster"].includes(field) && !value) return false;
    if (field === "paidUntil") return String(value) > paidUntil;
    if (field === "visitor" && value && paidSince) return false;
    return member[field] !== value && !undoesMerge(member, listed, field);
  });
  return Object.fromEntries(changes);
}

/** Of several rows for one member, the one that speaks for them. Lower is better. */
function rankOf({ listed }: Matched<Known>, member: Known): number {
  if (listed.acblNumber) return 0;
  const spare = isSpare(member, listed.email) || isSpare(member, listed.phone);
  return nameKey(listed.name) === nameKey(member.name) && !spare ? 1 : 2;
}

/**
 * A new row is in doubt when it has the opening balance of someone erased without marks, or when
 * such people could account for all that is new in a roster that the club otherwise has.
 */
function likeUnmarked(matched: Matched<Known>[], unmarked: UnmarkedErasure[]): Question[] {
  const fresh = matched.filter(({ known }) => !known);
  const couldBeAll = fresh.length < matched.length && fresh.length <= unmarked.length;
  const balances = new Set(unmarked.map(({ openingBalance }) => openingBalance));
  return fresh
    .filter(({ listed: { balance = 0 } }) => balances.has(balance) && (balance !== 0 || couldBeAll))
    .map(({ line, listed }) => ({ line, listed, candidates: [], erased: true }));
}

/** Returns the rows that the answers settle, and files the others in `plan`. */
function settle(plan: ImportPlan, questions: Question[], answers: Answers): Matched<Known>[] {
  const settled: Matched<Known>[] = [];
  for (const question of questions) {
    const { line, listed, candidates } = question;
    const answer = answers[line];
    const known = candidates.find(({ id }) => id === answer) ?? null;
    const twice = known && settled.find((other) => other.known === known);
    if (twice) {
      const message = `Lines ${twice.line} and ${line} cannot both be the club's ${known.name}.`;
      throw new UserError(message, "invalid", `answers.${line}`);
    }
    if (known || answer === "new") settled.push({ line, listed, known });
    else if (answer === "erased" && question.erased) plan.erased.push(question);
    else plan.questions.push(question);
  }
  return settled;
}

function planMember(plan: ImportPlan, member: Known, rows: Matched<Known>[], date: string): void {
  const [first, ...repeats] = rows.toSorted((a, b) => rankOf(a, member) - rankOf(b, member));
  if (!first) return;
  const { line, listed } = first;
  if (nameKey(member.name) !== nameKey(listed.name)) {
    const why =
      listed.acblNumber === member.acblNumber ? "has the ACBL number of" : "is an earlier name of";
    const message = `${listed.name} ${why} ${member.name}, and is taken to be them. The club's name for them is kept.`;
    plan.warnings.push({ line, message });
  }
  for (const repeat of repeats) {
    const message = `${repeat.listed.name} is the same person as line ${line}, so the line is skipped.`;
    plan.warnings.push({ line: repeat.line, message });
  }
  const changes = changesTo(member, listed, date);
  if (Object.keys(changes).length > 0) plan.changed.push({ member, changes });
  else plan.unchanged++;
}

/** `date` is today's. */
export async function planImport(
  tx: Tx,
  roster: Roster,
  answers: Answers,
  date: string,
): Promise<ImportPlan> {
  const { matched, doubts, warnings } = matchRoster(
    roster.rows,
    await loadKnown(tx),
    await loadErased(tx),
  );
  const plan: ImportPlan = {
    added: [],
    changed: [],
    unchanged: 0,
    warnings,
    questions: [],
    erased: [],
  };
  const suspects = likeUnmarked(matched, await unmarkedErasures(tx));
  const inDoubt = new Set(suspects.map(({ line }) => line));
  const questions = [...doubts, ...suspects].sort((a, b) => a.line - b.line);
  const rows = [
    ...matched.filter(({ line }) => !inDoubt.has(line)),
    ...settle(plan, questions, answers),
  ];
  for (const [member, own] of groupBy(rows, ({ known }) => known)) {
    if (member) planMember(plan, member, own, date);
    else plan.added = own.map(({ listed }) => listed);
  }
  warnings.push(...roster.warnings);
  warnings.sort((a, b) => a.line - b.line);
  return plan;
}
