import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { NewPasswordField } from "@/app/_components/new-password-field";
import { Page } from "@/app/_components/page-frame";
import { passwordLinkOwner } from "@/lib/club/people/users";
import { load } from "@/lib/web/context";
import { choosePasswordAction } from "./actions";

export const metadata: Metadata = { title: "Choose a password" };

export default async function WelcomePage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const owner = await load((ctx) => passwordLinkOwner(ctx, token));
  if (!owner) {
    return (
      <Page
        title="This link no longer works"
        lead="If you have already chosen a password, sign in with it. If not, ask a manager for a new link."
        narrow
      >
        <Link href="/sign-in" className="btn btn-primary">
          Go to sign-in
        </Link>
      </Page>
    );
  }
  return (
    <Page title={`Welcome, ${owner.name}`} narrow>
      <Form action={choosePasswordAction} className="card space-y-4">
        <input type="hidden" name="token" value={token} />
        <Field label="Email" value={owner.email} autoComplete="username" readOnly />
        <NewPasswordField />
        <Submit>Save and sign in</Submit>
      </Form>
    </Page>
  );
}
