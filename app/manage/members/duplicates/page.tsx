import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Notice } from "@/app/_components/notice";
import { Empty, Page } from "@/app/_components/page-frame";
import { getMember } from "@/lib/club/members/members";
import { listDuplicates, searchDuplicates } from "@/lib/club/members/merge";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { BACK_TO_MEMBERS } from "../back";
import { Comparison } from "./comparison";

export const metadata: Metadata = { title: "Duplicates" };

export default async function DuplicatesPage(props: { searchParams: Query }): Promise<ReactNode> {
  const { member: memberId, q = "", merged } = await queryOf(props.searchParams);
  const member = memberId ? await load((ctx) => getMember(ctx, memberId)) : null;
  const found = await load((ctx) =>
    member ? searchDuplicates(ctx, member.id, q) : listDuplicates(ctx),
  );
  return (
    <Page
      title={member ? `Merge ${member.name}` : "Duplicates"}
      lead="A merge keeps the results, money and bookings of both records."
      back={BACK_TO_MEMBERS}
      narrow
    >
      {merged && <Notice tone="good">Merged.</Notice>}
      {member && (
        <form role="search" className="flex items-end gap-2">
          <input type="hidden" name="member" value={member.id} />
          <Field
            label="The other record’s name"
            name="q"
            defaultValue={q}
            className="flex-1"
            required
          />
          <button className="btn">Search</button>
        </form>
      )}
      {found.map((each) => (
        <Comparison key={`${each.first.id} ${each.second.id}`} {...each} />
      ))}
      {found.length === 0 && member && q && <Empty>No one else matches.</Empty>}
      {found.length === 0 && !member && (
        <Empty>
          No two records look alike. To merge two that differ, open one and choose “Merge with
          another record”.
        </Empty>
      )}
    </Page>
  );
}
