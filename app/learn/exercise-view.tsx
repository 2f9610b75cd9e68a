/** One exercise. The answers travel in the address, so it works without JavaScript. */
import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "@/app/_components/page-frame";
import { Suited } from "@/app/_components/suited";
import { AuctionTable } from "@/app/_components/wizard/bidding-box";
import { FigureView } from "@/app/_components/wizard/figure";
import { Findings, findingsIn } from "@/app/_components/wizard/ruling-text";
import type { Exercise, Mark, Marked, Quiz, Scene } from "@/lib/learn/exercise";
import { CardTable, Hand } from "./card-table";

function SceneView({ scene }: { scene: Scene }): ReactNode {
  if (scene.kind === "auction") {
    return <AuctionTable dealer={scene.dealer} calls={scene.calls} marked={scene.marked} />;
  }
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {scene.tricks.map((trick) => (
        <CardTable key={trick.label} trick={trick} declarer={scene.declarer} />
      ))}
      {scene.hand && <Hand {...scene.hand} />}
    </div>
  );
}

function Question({ quiz: { key, question, options } }: { quiz: Quiz }): ReactNode {
  const short = options.every(({ label }) => label.length < 10);
  return (
    <fieldset>
      <legend className="mb-2 font-semibold">{question}</legend>
      <div className={short ? "flex flex-wrap gap-2" : "grid gap-2"}>
        {options.map(({ value, label }) => (
          <label
            key={value}
            className="flex min-h-12 cursor-pointer items-center gap-2 rounded-lg border border-edge bg-surface px-3 py-2 has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input type="radio" name={key} value={value} required />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function MarkRow({ mark: { question, given, answer, isRight } }: { mark: Mark }): ReactNode {
  const Icon = isRight ? CircleCheck : CircleX;
  return (
    <li className="flex gap-3">
      <Icon
        role="img"
        aria-label={isRight ? "Right" : "Wrong"}
        className={`mt-0.5 shrink-0 ${isRight ? "text-accent" : "text-danger"}`}
      />
      <div>
        <p className="text-sm text-muted">{question}</p>
        <p className="font-semibold">{answer}</p>
        {!isRight && <p className="text-sm text-danger">You said: {given}</p>}
      </div>
    </li>
  );
}

interface Props {
  exercise: Exercise;
  marked: Marked | null;
  /** The page's own path, and anything that must stay in its address. */
  path: string;
  keep?: Record<string, string | number>;
  /** Where to go once it is marked. */
  children: ReactNode;
}

export function ExerciseView({ exercise, marked, path, keep = {}, children }: Props): ReactNode {
  return (
    <>
      <div className="space-y-3">
        {exercise.story.map((line) => (
          <p key={line}>
            <Suited>{line}</Suited>
          </p>
        ))}
      </div>
      <SceneView scene={exercise.scene} />
      {marked ? (
        <div id="marks" className="scroll-mt-4 space-y-6">
          <Section title={marked.allRight ? "That's right" : "Not quite"}>
            <ul className="rows">
              {marked.marks.map((mark) => (
                <MarkRow key={mark.question} mark={mark} />
              ))}
            </ul>
          </Section>
          <Section title="The ruling">
            <Findings findings={findingsIn(marked.ruling.trail)} />
            {marked.ruling.figures
              ?.filter(({ kind }) => kind === "tricks")
              .map((figure, index) => (
                <FigureView key={index} figure={figure} />
              ))}
          </Section>
          <div className="grid gap-2 sm:flex">{children}</div>
        </div>
      ) : (
        <form action={`${path}#marks`} className="space-y-6">
          {Object.entries(keep).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          {exercise.quizzes.map((quiz) => (
            <Question key={quiz.key} quiz={quiz} />
          ))}
          <button className="btn btn-primary w-full sm:w-auto">Check my ruling</button>
        </form>
      )}
    </>
  );
}
