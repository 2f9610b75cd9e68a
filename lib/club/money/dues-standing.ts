/** What dues do to a member's record, and how that is taken back. Lock the ledger first. */
import type { LedgerLine, Member, Tx } from "@/lib/db/client";
import { idsOf } from "../identity/identity";

type Membership = Pick<Member, "paidUntil" | "visitor">;
type Dues = LedgerLine & { reversal: LedgerLine | null };

/** Two records of one person: the later date, and a member if either is. */
export function betterMembership(one: Membership, other: Membership): Membership {
  const later = (one.paidUntil ?? "") > (other.paidUntil ?? "") ? one : other;
  return { paidUntil: later.paidUntil, visitor: one.visitor && other.visitor };
}

/** Newest first. */
async function duesOf(tx: Tx, memberId: string): Promise<Dues[]> {
  return tx.ledgerLine.findMany({
    where: { kind: "dues", reversesId: null, memberId: { in: await idsOf(tx, memberId) } },
    include: { reversal: true },
    orderBy: { sequence: "desc" },
  });
}

function recordedBefore({ duesBefore, visitorBefore }: LedgerLine): Membership {
  return { paidUntil: duesBefore, visitor: visitorBefore ?? false };
}

/** Goes back through the unbroken run of dues that ends with `line`, reversed since or not. */
function beforeRun(line: LedgerLine, all: Dues[]): Membership {
  if (line.visitorBefore) return recordedBefore(line);
  const previous = all.find(
    ({ sequence, duesUntil, reversal }) =>
      sequence < line.sequence &&
      duesUntil === line.duesBefore &&
      (reversal?.sequence ?? Infinity) > line.sequence,
  );
  return previous ? beforeRun(previous, all) : recordedBefore(line);
}

/** Dues may be reversed in any order. A date that a manager has typed since is left alone. */
export async function takeBackDues(tx: Tx, member: Member, line: LedgerLine): Promise<void> {
  if (member.paidUntil !== line.duesUntil) return;
  const all = await duesOf(tx, member.id);
  const start = beforeRun(line, all);
  const data = all
    .filter(({ id, reversal }) => id !== line.id && !reversal)
    .map(({ duesUntil }) => ({ paidUntil: duesUntil ?? "", visitor: false }))
    .filter(({ paidUntil }) => paidUntil > (start.paidUntil ?? ""))
    .filter(({ paidUntil }) => paidUntil <= (line.duesUntil ?? ""))
    .reduce(betterMembership, start);
  await tx.member.update({ where: { id: member.id }, data });
}

async function withoutDues(tx: Tx, member: Member): Promise<Membership> {
  const all = await duesOf(tx, member.id);
  const last = all.find(({ duesUntil, reversal }) => !reversal && duesUntil === member.paidUntil);
  return last ? beforeRun(last, all) : member;
}

/** Before a merge, so that reversing one record's dues leaves what the other record brought. */
export async function joinDues(tx: Tx, one: Member, other: Member): Promise<void> {
  const sides = [
    { member: one, brought: await withoutDues(tx, other) },
    { member: other, brought: await withoutDues(tx, one) },
  ];
  for (const { member, brought } of sides) {
    for (const line of await duesOf(tx, member.id)) {
      const { paidUntil, visitor } = betterMembership(recordedBefore(line), brought);
      await tx.ledgerLine.update({
        where: { id: line.id },
        data: { duesBefore: paidUntil, visitorBefore: visitor },
      });
    }
  }
}
