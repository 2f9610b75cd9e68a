import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Page } from "@/app/_components/page-frame";
import { requireRole } from "@/lib/club/context";
import { load } from "@/lib/web/context";
import { newId } from "@/lib/web/new-id";
import { addMemberAction } from "../actions";
import { BACK_TO_MEMBERS } from "../back";
import { MemberFields } from "../member-fields";

export const metadata: Metadata = { title: "Add a member" };

export default async function NewMemberPage(): Promise<ReactNode> {
  await load((ctx) => requireRole(ctx, "manager"));
  return (
    <Page title="Add a member" lead="Only the name is needed." back={BACK_TO_MEMBERS} narrow>
      <Form action={addMemberAction} className="card space-y-4">
        <input type="hidden" name="id" value={newId()} />
        <MemberFields />
        <Submit>Add the member</Submit>
      </Form>
    </Page>
  );
}
