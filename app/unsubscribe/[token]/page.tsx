import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Page } from "@/app/_components/page-frame";
import { isUnsubscribed } from "@/lib/club/email/unsubscribe";
import { load } from "@/lib/web/context";
import { emailChoiceByLinkAction } from "./actions";

export const metadata: Metadata = { title: "Email from the club", robots: { index: false } };

/** Opening the page changes nothing, since mail programs open links to check them. */
export default async function UnsubscribePage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const unsubscribed = await load((ctx) => isUnsubscribed(ctx, token));
  return (
    <Page title={unsubscribed ? "You are unsubscribed" : "Stop email from the club?"} narrow>
      <Form action={emailChoiceByLinkAction} className="card space-y-4">
        <input type="hidden" name="token" value={token} />
        <p>
          {unsubscribed ? "This address gets" : "This address will get"} no announcements, results,
          booking notices or word of canceled games. A sign-in link still comes when you ask for
          one.
        </p>
        <Submit
          name="unsubscribed"
          value={String(!unsubscribed)}
          className={unsubscribed ? "btn" : undefined}
        >
          {unsubscribed ? "Turn email back on" : "Unsubscribe"}
        </Submit>
      </Form>
    </Page>
  );
}
