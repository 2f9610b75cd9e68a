/**
 * Marks let an import see that a row is someone who was erased. Each is a one-way digest, short
 * enough that very many names share it, and nothing ties it to the member's results.
 */
import { createHash } from "node:crypto";
import type { Tx } from "@/lib/db/client";
import type { Erased, Identity } from "@/lib/formats/roster/match";
import type { RosterPerson } from "@/lib/formats/roster/person";
import type { Cents } from "@/lib/money/cents";
import { contactKey } from "@/lib/names/contacts";
import { nameKey, surnameFirstKey } from "@/lib/names/name";

function digestOf(...parts: string[]): string {
  return createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 8);
}

const nameMark = (name: string): string => digestOf("name", nameKey(name));

/** With the name, because couples share contacts. */
const contactMark = (name: string, contact: string): string =>
  digestOf("contact", nameKey(name), contactKey(contact));

/** With only the surname, because the ACBL's files say Robert where the club says Bob. */
const numberMark = (name: string, number: string): string =>
  digestOf("number", surnameFirstKey(name).split(" ")[0] ?? "", number);

/** `records` are all one person, so each of their names goes with each of their details. */
export async function markErased(tx: Tx, records: Identity[]): Promise<void> {
  const names = records.flatMap(({ name, otherNames = [] }) => [name, ...otherNames]);
  const numbers = records.flatMap(({ acblNumber }) => acblNumber ?? []);
  const contacts = records
    .flatMap(({ email, phone, otherContacts = [] }) => [email, phone, ...otherContacts])
    .flatMap((contact) => contact ?? []);
  const digests = names.flatMap((name) => [
    nameMark(name),
    ...contacts.map((contact) => contactMark(name, contact)),
    ...numbers.map((number) => numberMark(name, number)),
  ]);
  const data = digests.map((digest) => ({ digest }));
  await tx.erasureMark.createMany({ data, skipDuplicates: true });
}

export async function loadErased(tx: Tx): Promise<Erased> {
  const marks = new Set((await tx.erasureMark.findMany()).map(({ digest }) => digest));
  return ({ name, acblNumber, email, phone }) => {
    if (marks.size === 0) return null;
    if (acblNumber && marks.has(numberMark(name, acblNumber))) return "acblNumber";
    if (email && marks.has(contactMark(name, email))) return "email";
    if (phone && marks.has(contactMark(name, phone))) return "phone";
    return marks.has(nameMark(name)) ? "name" : null;
  };
}

export interface UnmarkedErasure {
  memberId: string;
  openingBalance: Cents;
}

/** Records that the first release erased. All that can point to them is an opening balance. */
export async function unmarkedErasures(tx: Tx): Promise<UnmarkedErasure[]> {
  const records = await tx.member.findMany({
    where: { erased: true, erasureMarked: false },
    select: { id: true, ledgerLines: { where: { kind: "opening", reversesId: null } } },
    orderBy: { id: "asc" },
  });
  return records.map(({ id, ledgerLines }) => ({
    memberId: id,
    openingBalance: ledgerLines[0]?.paid ?? 0,
  }));
}

/** The manager's word that a row is someone erased. It accounts for one unmarked record, if it can. */
export async function markRowErased(tx: Tx, listed: RosterPerson): Promise<void> {
  const wasMarked = (await loadErased(tx))(listed) !== null;
  await markErased(tx, [listed]);
  const record = (await unmarkedErasures(tx)).find(
    ({ openingBalance }) => openingBalance === (listed.balance ?? 0),
  );
  if (wasMarked || !record) return;
  await tx.member.update({ where: { id: record.memberId }, data: { erasureMarked: true } });
}
