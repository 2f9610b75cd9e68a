import type { ReactNode } from "react";
import { Check } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { versionOf } from "@/lib/club/edits";
import type { Member } from "@/lib/club/members/members";
import { hasDirectory, listingValues } from "@/lib/club/website/directory";
import { load } from "@/lib/web/context";
import { listingAction } from "./actions";

const NONE = "The club has none on file.";

/** What a member shows in the directory, where the club has one. */
export async function ListingChoice({ member }: { member: Member }): Promise<ReactNode> {
  if (member.visitor || !(await load(hasDirectory))) return null;
  return (
    <Form action={listingAction} base={versionOf(listingValues(member))} className="space-y-2">
      <input type="hidden" name="memberId" value={member.id} />
      <fieldset className="min-w-0 wrap-anywhere">
        <legend>In the members&apos; directory, show the name with</legend>
        <Check
          label="The phone number"
          hint={member.phone ?? NONE}
          name="directoryPhone"
          defaultChecked={member.directoryPhone}
        />
        <Check
          label="The email address"
          hint={member.email ?? NONE}
          name="directoryEmail"
          defaultChecked={member.directoryEmail}
        />
      </fieldset>
      <Submit className="btn">Save the listing</Submit>
    </Form>
  );
}
