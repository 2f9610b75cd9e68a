"use client";

/** One event of a previewed file, with the form that imports it. */
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Check, Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import type { Repeat } from "@/lib/club/import/existing-games";
import type { EventPreview } from "@/lib/club/import/preview";
import { counted } from "@/lib/club/import/report";
import { showDate, showTime } from "@/lib/dates/local-date";
import type { FormState } from "@/lib/web/form-state";
import { PreviewFacts } from "./preview-facts";
import { PreviewRanking } from "./preview-ranking";
import { type ChosenFile, sendFile } from "./send-file";

interface Props {
  chosen: ChosenFile;
  index: number;
  preview: EventPreview;
  /** The file's only event, so that nothing is left to do here afterwards. */
  alone: boolean;
}

function RepeatNotice({ repeat }: { repeat: Repeat }): ReactNode {
  return (
    <Notice tone={repeat.exact ? "info" : "warn"}>
      <p>
        These results are already here
        {repeat.differing > 0 && `, apart from ${counted(repeat.differing, "result")}`}:{" "}
        <Link href={`/direct/${repeat.id}`} className="link">
          {repeat.title}, {showDate(repeat.date, "medium")}
        </Link>
        . {!repeat.exact && "Importing them would count the game twice."}
      </p>
    </Notice>
  );
}

function GameFields({ preview }: Pick<Props, "preview">): ReactNode {
  const { scheduled, title, date, dated, time } = preview;
  const [fillsScheduled, setFillsScheduled] = useState(scheduled !== null);
  return (
    <>
      {scheduled && (
        <Check
          name="gameId"
          value={scheduled.id}
          checked={fillsScheduled}
          onChange={({ target }) => setFillsScheduled(target.checked)}
          label={`This is the scheduled ${scheduled.title}`}
          hint={`${showDate(scheduled.date)}, ${showTime(scheduled.time)}`}
        />
      )}
      {!fillsScheduled && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Field
            label="Name"
            name="title"
            defaultValue={title}
            required
            className="sm:col-span-2"
          />
          <Field
            label="Date"
            name="date"
            type="date"
            defaultValue={date}
            required
            hint={dated ? undefined : "The file does not say, so check this."}
          />
          <Field label="Time" name="time" type="time" defaultValue={time} required />
        </div>
      )}
    </>
  );
}

export function EventCard({ chosen, index, preview, alone }: Props): ReactNode {
  const router = useRouter();
  const [gameId, setGameId] = useState<string>();

  async function save(_: FormState, form: FormData): Promise<FormState> {
    const fields = { ...(Object.fromEntries(form) as Record<string, string>), event: `${index}` };
    const answer = await sendFile<{ gameId: string }>("game", chosen, fields);
    if (answer.state !== "saved") return answer;
    setGameId(answer.data.gameId);
    if (alone && preview.players.doubtful === 0) router.push(`/direct/${answer.data.gameId}`);
    else router.refresh();
    return {};
  }

  if (gameId) {
    return (
      <Notice tone="good">
        <p>Imported {preview.title}.</p>
        <Link href={`/direct/${gameId}`} className="btn btn-primary">
          Open the game
        </Link>
      </Notice>
    );
  }
  return (
    <section className="grid items-start gap-6 lg:grid-cols-2">
      <div className="card min-w-0 space-y-4">
        <PreviewFacts preview={preview} />
        {preview.repeat && <RepeatNotice repeat={preview.repeat} />}
        {!preview.repeat?.exact && (
          <Form action={save}>
            <GameFields preview={preview} />
            <Check
              name="publish"
              label="Publish it at once"
              hint="Either way, you can correct it and add rulings afterwards."
            />
            <Submit>Import this game</Submit>
          </Form>
        )}
      </div>
      <PreviewRanking preview={preview} />
    </section>
  );
}
