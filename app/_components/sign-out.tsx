"use client";

/** It is on every page, so it does without `Form`, which a table's phone would then have to load. */
import { type ReactNode, useActionState } from "react";
import { signOutAction } from "@/app/sign-in/actions";
import { useSend } from "@/lib/web/send/use-send";

export function SignOut({ name }: { name: string }): ReactNode {
  const [, withoutScript] = useActionState(signOutAction, {});
  const { error, send } = useSend();
  return (
    <form
      action={withoutScript}
      onSubmit={(event) => {
        event.preventDefault();
        send(signOutAction);
      }}
      className="flex flex-wrap items-center gap-2"
    >
      <span>{name}</span>
      <button className="btn btn-quiet">Sign out</button>
      {error && (
        <p role="alert" className="text-danger">
          {error}
        </p>
      )}
    </form>
  );
}
