import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Page } from "@/app/_components/page-frame";
import { requireRole } from "@/lib/club/context";
import { isLocalDate } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { closeDayAction } from "../actions";
import { backToCalendar } from "../back";

export const metadata: Metadata = { title: "A day with no game" };

export default async function NoGamePage({
  searchParams,
}: {
  searchParams: Query;
}): Promise<ReactNode> {
  await load((ctx) => requireRole(ctx, "manager"));
  const { date: asked = "" } = await queryOf(searchParams);
  const date = isLocalDate(asked) ? asked : undefined;
  return (
    <Page
      title="A day with no game"
      lead="Any game on that day is canceled, and everyone booked is told."
      back={backToCalendar(date)}
      narrow
    >
      <Form action={closeDayAction} className="card space-y-4">
        <Field label="Date" name="date" type="date" defaultValue={date} required />
        <Field
          label="Reason"
          name="reason"
          hint="Shown on the schedule and the flyer."
          maxLength={200}
          required
        />
        <Submit>Mark the day</Submit>
      </Form>
    </Page>
  );
}
