import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LedgerList, showBalance } from "@/app/_components/money/ledger-list";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { ownMembers } from "@/lib/club/members/privacy";
import { statementOf } from "@/lib/club/money/statement";
import { showDate } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { NotAMember } from "../not-a-member";

export const metadata: Metadata = { title: "My statement" };

async function Account(props: {
  id: string;
  name: string;
  paidUntil: string | null;
}): Promise<ReactNode> {
  const { balance, lines } = await load((ctx) => statementOf(ctx, props.id));
  return (
    <Section title={props.name}>
      <div className="card">
        <p className="text-2xl font-semibold">{showBalance(balance)}</p>
        <p className="text-muted">
          {props.paidUntil && `Your dues are paid through ${showDate(props.paidUntil, "medium")}. `}
          To {balance < 0 ? "settle up" : "prepay"}, see the director at any game.
        </p>
      </div>
      {lines.length > 0 ? (
        <LedgerList lines={lines} by="date" />
      ) : (
        <Empty>No payments are recorded yet.</Empty>
      )}
    </Section>
  );
}

export default async function StatementPage(props: { searchParams: Query }): Promise<ReactNode> {
  const query = await queryOf(props.searchParams);
  const members = await load((ctx) => ownMembers(ctx, query.member));
  return (
    <Page title="My statement" back={{ href: "/me", label: "My page" }} narrow>
      {members.map(({ id, name, paidUntil }) => (
        <Account key={id} id={id} name={name} paidUntil={paidUntil} />
      ))}
      {members.length === 0 && <NotAMember />}
    </Page>
  );
}
