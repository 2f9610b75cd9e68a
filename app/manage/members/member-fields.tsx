import type { ReactNode } from "react";
import { Check, Field, TextArea } from "@/app/_components/fields";
import { showAcblNumber } from "@/lib/bridge/acbl-number";
import type { Member } from "@/lib/club/members/members";

export function MemberFields({ member }: { member?: Member }): ReactNode {
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Name"
          name="name"
          defaultValue={member?.name}
          autoComplete="off"
          className="sm:col-span-2"
          required
        />
        <Field
          label="Email"
          hint="Optional. A couple can share one."
          name="email"
          className="sm:col-span-2"
          type="email"
          autoComplete="off"
          defaultValue={member?.email ?? ""}
        />
        <Field
          label="Phone"
          name="phone"
          type="tel"
          autoComplete="off"
          defaultValue={member?.phone ?? ""}
        />
        <Field
          label="ACBL number"
          name="acblNumber"
          autoComplete="off"
          defaultValue={member && showAcblNumber(member.acblNumber, member.lifeMaster)}
        />
        <Field
          label="Masterpoints"
          name="masterpoints"
          inputMode="decimal"
          autoComplete="off"
          defaultValue={member?.masterpoints ?? ""}
        />
        <Field
          label="Dues paid through"
          name="paidUntil"
          type="date"
          defaultValue={member?.paidUntil ?? ""}
        />
      </div>
      <div>
        <Check
          label="A visitor, not a club member"
          name="visitor"
          defaultChecked={member?.visitor}
        />
        <Check
          label="Needs a stationary seat"
          name="stationary"
          defaultChecked={member?.stationary}
        />
        <Check
          label="ACBL dues have lapsed"
          name="acblLapsed"
          defaultChecked={member?.acblLapsed}
        />
      </div>
      <TextArea
        label="Note"
        hint="Seen by managers, and by the member if they download their data."
        name="note"
        rows={2}
        defaultValue={member?.note}
      />
    </>
  );
}
