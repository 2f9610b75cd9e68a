/** Saving from the wizard, and saying truthfully how far a save has got. */
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { MAX_NOTE } from "@/lib/calls/call-event";
import { stepOf } from "@/lib/calls/draft";
import { inForce, summaryOf } from "@/lib/calls/effects";
import type { WizardSetup } from "@/lib/calls/desk";
import { isAmending } from "@/lib/device/call-work";
import type { AskStep, DoneStep, WaitStep } from "@/lib/laws/engine/step";
import { DECLINED } from "@/lib/web/send/rescoring";
import { TextArea } from "../fields";
import { Link } from "../link";
import { Notice } from "../notice";
import { Suited } from "../suited";
import { DeviceLink } from "./device-link";
import { Review } from "./review";
import { Verdict } from "./ruling-text";
import type { CallInHand } from "./use-call";

interface Props {
  setup: WizardSetup;
  call: CallInHand;
}

const ON_ITS_WAY =
  "Not saved yet. It is kept on this phone, and is sent as soon as there is a connection.";

/** While a write is unsent the server may be out of reach, so this stays on the page if it can. */
function MoveOn({ setup, call }: Props): ReactNode {
  const staysHere = usePathname().endsWith("/new") && call.sent?.state === "waiting";
  return staysHere ? (
    <DeviceLink query={{}} className="btn w-full">
      Go to another table
    </DeviceLink>
  ) : (
    <Link href={`/direct/${setup.gameId}/calls`} className="btn w-full">
      Go to the list of calls
    </Link>
  );
}

function Refusal({ call: { sent } }: Props): ReactNode {
  if (sent?.state !== "refused") return null;
  return (
    <div data-refusal>
      <Notice tone="error">
        <p>Not saved. {sent.error}</p>
        {sent.error !== DECLINED && (
          <button type="button" className="btn" onClick={() => location.reload()}>
            Load the latest
          </button>
        )}
        <p className="text-sm">Your answers are kept.</p>
      </Notice>
    </div>
  );
}

/** Answers picked up from an earlier visit must not pass for the saved ruling. */
export function Unsaved({ setup, call }: Props): ReactNode {
  const { refused, resumed, unsaved, abandon } = call;
  const amending = isAmending(setup);
  if (!refused && !(amending && resumed && unsaved)) return null;
  return (
    <div data-refusal={refused ? "" : undefined}>
      <Notice tone="warn">
        <p className="font-semibold">
          {refused
            ? "Not saved. The latest is now loaded: check your answers, then save again."
            : "Not saved. You began this change and left it."}
        </p>
        {refused && <p className="text-sm">The first try was refused: {refused.error}</p>}
        {amending && (
          <p>
            The ruling in force is still: <Suited>{setup.call?.summary ?? ""}</Suited>
          </p>
        )}
        <button
          type="button"
          className="btn"
          onClick={() => confirm("Discard these answers for good?") && abandon()}
        >
          {amending ? "Keep the saved ruling" : "Discard them"}
        </button>
      </Notice>
    </div>
  );
}

export function SaveRuling({ setup, call, step }: Props & { step: DoneStep }): ReactNode {
  const { line } = setup;
  const ruling = inForce(step);
  if (!line && (step.adjustments.length > 0 || step.tableResult)) {
    return (
      <Notice tone="warn">
        <p>This ruling changes a score, so it needs a board and a table. Your answers are kept.</p>
        <Link href={`/direct/${setup.gameId}/calls/new?call=${setup.callId}`} className="btn">
          Choose the board
        </Link>
      </Notice>
    );
  }
  return (
    <>
      {line && ruling && <Review setup={setup} line={line} call={call} ruling={ruling} />}
      {isAmending(setup) && (
        <TextArea
          label="Why is the ruling changed?"
          hint="The players see this with the ruling."
          maxLength={MAX_NOTE}
          value={call.work.note}
          onChange={(event) => call.update({ note: event.target.value })}
        />
      )}
      <Refusal setup={setup} call={call} />
      <button
        type="button"
        className="btn btn-primary min-h-14 w-full text-lg"
        onClick={() => call.save(call.work.draft, true)}
      >
        Save the ruling
      </button>
    </>
  );
}

/** An amendment cannot be left half done, since the old ruling would be lost meanwhile. */
export function SaveForLater(props: Props & { step: AskStep | WaitStep }): ReactNode {
  const { setup, call, step } = props;
  const { sent } = call;
  if (isAmending(setup)) return null;
  const waits = step.step === "wait";
  if (waits && (sent ? sent.state !== "refused" : setup.call?.status === "waiting")) {
    return (
      <>
        <Notice tone={sent?.state === "waiting" ? "warn" : "good"}>
          {sent?.state === "waiting"
            ? ON_ITS_WAY
            : "Saved. You can walk away: this call stays on your list until it is ruled."}
        </Notice>
        <MoveOn {...props} />
      </>
    );
  }
  return (
    <>
      <Refusal {...props} />
      <div className={step.meanwhile || waits ? "space-y-1" : "float-right"}>
        <button
          type="button"
          className={step.meanwhile || waits ? "btn w-full" : "btn btn-quiet"}
          onClick={() => call.save(call.work.draft, true)}
        >
          Finish later
        </button>
        {step.meanwhile && (
          <p className="text-sm text-muted">
            Until then the board is scored as <Suited>{step.meanwhile.summary}</Suited>.
          </p>
        )}
      </div>
    </>
  );
}

/** Stays only while the last write is on its way. */
export function Leaving({ setup, call }: Props): ReactNode {
  const { sent, work } = call;
  const router = useRouter();
  const step = stepOf(work.draft);
  const list = `/direct/${setup.gameId}/calls`;
  const next = step.step === "done" ? `${list}/${work.callId}` : list;
  const arrived = sent?.state === "saved";
  useEffect(() => {
    if (arrived) router.replace(next);
  }, [arrived, next, router]);
  return (
    <div className="space-y-4">
      <Notice tone={arrived ? "good" : "warn"}>{arrived ? "Saved." : ON_ITS_WAY}</Notice>
      <div className="card space-y-4">
        <Verdict summary={summaryOf(step)} step={step} />
      </div>
      {!arrived && <MoveOn setup={setup} call={call} />}
    </div>
  );
}
