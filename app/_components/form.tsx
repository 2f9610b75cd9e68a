"use client";

/** A form on a server action. It keeps what was typed when the action, or the wifi, fails. */
import { unstable_rethrow } from "next/navigation";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  type SubmitEvent,
  use,
  useActionState,
  useState,
  useTransition,
} from "react";
import type { FormAction, FormState } from "@/lib/web/form-state";
import { CopyLink } from "./copy-link";
import { Notice } from "./notice";

const Pending = createContext(false);

interface FormProps<Data> {
  action: FormAction<Data>;
  /** Empty the fields after a success, ready for the next one. */
  reset?: boolean;
  /** Asked before sending, for what cannot be undone. */
  confirm?: string;
  onDone?: (state: FormState<Data>) => void;
  className?: string;
  children: ReactNode;
}

export function Form<Data = never>(props: FormProps<Data>): ReactNode {
  const { action, reset, confirm, onDone, className = "space-y-4", children } = props;
  const [withoutScript, post] = useActionState(action, {});
  const [answer, setAnswer] = useState<FormState<Data>>();
  const [pending, startTransition] = useTransition();
  const { error, message, link } = answer ?? withoutScript;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending || (confirm && !window.confirm(confirm))) return;
    const form = event.currentTarget;
    const data = new FormData(form, event.nativeEvent.submitter);
    setAnswer({});
    startTransition(async () => {
      try {
        const next = await action({}, data);
        setAnswer(next);
        if (next.error) return;
        if (reset) form.reset();
        onDone?.(next);
      } catch (failure) {
        unstable_rethrow(failure);
        setAnswer({ error: "Topboard did not answer. Check the connection, then try again." });
      }
    });
  }

  return (
    <form action={post} onSubmit={submit} className={className} aria-busy={pending}>
      <Pending value={pending}>{children}</Pending>
      {(error ?? message) && (
        <div className="col-span-full basis-full">
          <Notice tone={error ? "error" : "good"}>
            <p>{error ?? message}</p>
            {link && <CopyLink link={link} />}
          </Notice>
        </div>
      )}
    </form>
  );
}

export function Submit({
  className = "btn btn-primary",
  ...props
}: ComponentProps<"button">): ReactNode {
  const pending = use(Pending);
  return (
    <button type="submit" className={`${className} ${pending ? "opacity-60" : ""}`} {...props} />
  );
}
