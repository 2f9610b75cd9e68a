import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Page } from "@/app/_components/page-frame";
import { signInLinkOwner } from "@/lib/club/email/sign-in-link";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { linkSignInAction } from "../actions";

export const metadata: Metadata = { title: "Sign in", robots: { index: false } };

interface Props {
  params: Promise<{ token: string }>;
  searchParams: Query;
}

/** It takes a tap to spend the link, since mail programs open links to check them. */
export default async function LinkPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { token } = await params;
  const name = await load((ctx) => signInLinkOwner(ctx, token));
  if (name === null) {
    return (
      <Page
        title="This link no longer works"
        lead="It has been used, has expired, or a newer one was sent."
        narrow
      >
        <Link href="/sign-in" className="btn btn-primary">
          Ask for a new link
        </Link>
      </Page>
    );
  }
  const { next = "" } = await queryOf(searchParams);
  return (
    <Page title={`Welcome, ${name}`} narrow>
      <Form action={linkSignInAction} className="card space-y-4">
        <input type="hidden" name="token" value={token} />
        <input type="hidden" name="next" value={next} />
        <p>You will stay signed in on this device.</p>
        <Submit>Sign in</Submit>
      </Form>
    </Page>
  );
}
