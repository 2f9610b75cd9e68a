import { randomInt } from "node:crypto";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Page } from "@/app/_components/page-frame";
import { readWhole } from "@/lib/laws/engine/read";
import { type Answers, markExercise } from "@/lib/learn/exercise";
import { LAST_PROBLEM, practiceProblem, topicFor } from "@/lib/learn/practice";
import { ExerciseView } from "../exercise-view";

const PATH = "/learn/practice";

/** The links go on for ever, so crawlers are asked not to follow them. */
export const metadata: Metadata = { title: "Practice", robots: { index: false, follow: false } };

export default async function PracticePage({
  searchParams,
}: {
  searchParams: Promise<Answers>;
}): Promise<ReactNode> {
  const query = await searchParams;
  const topic = topicFor(query.topic);
  const problem =
    readWhole(query.problem, 1, LAST_PROBLEM) ??
    redirect(`${PATH}?topic=${topic.slug}&problem=${randomInt(1, LAST_PROBLEM)}`);
  const tried = readWhole(query.tried, 0, LAST_PROBLEM) ?? 0;
  const right = readWhole(query.right, 0, tried) ?? 0;

  const exercise = practiceProblem(topic, problem);
  const marked = markExercise(exercise, query);
  const now = { tried: tried + (marked ? 1 : 0), right: right + (marked?.allRight ? 1 : 0) };
  const next = { topic: topic.slug, problem: (problem % LAST_PROBLEM) + 1, ...now };
  return (
    <Page
      title={exercise.title}
      lead={
        now.tried > 0
          ? `${now.right} of ${now.tried} right so far`
          : "You are the director. How do you rule?"
      }
      back={{ href: "/learn", label: "Learn the Laws" }}
      narrow
    >
      <ExerciseView
        exercise={exercise}
        marked={marked}
        path={PATH}
        keep={{ topic: topic.slug, problem, tried, right }}
      >
        <Link href={{ pathname: PATH, query: next }} className="btn btn-primary">
          Next problem
        </Link>
      </ExerciseView>
    </Page>
  );
}
