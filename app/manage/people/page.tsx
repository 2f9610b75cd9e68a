import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field, Select } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Page, Section } from "@/app/_components/page-frame";
import { listUsers, roleVersion, type UserSummary } from "@/lib/club/people/users";
import { load } from "@/lib/web/context";
import { BACK_TO_MANAGE } from "../back";
import { inviteAction, resetPasswordAction, setRoleAction } from "./actions";

export const metadata: Metadata = { title: "People and roles" };

const ROLES = [
  { value: "director", label: "Director" },
  { value: "manager", label: "Manager" },
  { value: "player", label: "Player" },
];

function Person({ user }: { user: UserSummary }): ReactNode {
  return (
    <li>
      <details>
        <summary>
          {user.name} <span className="badge">{user.role ?? "no access"}</span>{" "}
          {user.role && user.role !== "player" && !user.hasPassword && (
            <span className="badge badge-warn">no password yet</span>
          )}
          <span className="block text-sm font-normal text-muted">{user.email}</span>
        </summary>
        <div className="space-y-4 pb-2">
          <Form
            action={setRoleAction}
            base={roleVersion(user)}
            className="flex flex-wrap items-end gap-3"
          >
            <input type="hidden" name="userId" value={user.id} />
            <Select
              label="Role"
              name="role"
              defaultValue={user.role ?? "none"}
              options={[...ROLES, { value: "none", label: "No access" }]}
            />
            <Submit className="btn">Save role</Submit>
          </Form>
          <Form action={resetPasswordAction}>
            <input type="hidden" name="userId" value={user.id} />
            <Submit className="btn">
              {user.hasPassword ? "Reset password" : "Make a password link"}
            </Submit>
          </Form>
        </div>
      </details>
    </li>
  );
}

export default async function PeoplePage(): Promise<ReactNode> {
  const users = await load(listUsers);
  return (
    <Page
      title="People and roles"
      lead="Directors run games. Managers can do that and everything else."
      back={BACK_TO_MANAGE}
      narrow
    >
      <Form action={inviteAction} reset className="card space-y-4">
        <h2>Invite someone</h2>
        <Field label="Name" name="name" autoComplete="off" required />
        <Field label="Email" name="email" type="email" autoComplete="off" required />
        <Select label="Invite as" name="role" options={ROLES} />
        <Submit>Make the invitation link</Submit>
      </Form>
      <Section title="Who can sign in">
        <ul className="rows">
          {users.map((user) => (
            <Person key={user.id} user={user} />
          ))}
        </ul>
      </Section>
    </Page>
  );
}
