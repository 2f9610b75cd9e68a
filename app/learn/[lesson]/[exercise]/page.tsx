import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Page } from "@/app/_components/page-frame";
import { type Answers, markExercise } from "@/lib/learn/exercise";
import { lessonFor } from "@/lib/learn/lessons";
import { ExerciseView } from "../../exercise-view";

interface Props {
  params: Promise<{ lesson: string; exercise: string }>;
  searchParams: Promise<Answers>;
}

export const metadata: Metadata = { title: "Exercise" };

export default async function ExercisePage({ params, searchParams }: Props): Promise<ReactNode> {
  const address = await params;
  const { slug, title, exercises } = lessonFor(address.lesson) ?? notFound();
  const number = Number(address.exercise);
  const exercise = exercises[number - 1] ?? notFound();
  const marked = markExercise(exercise, await searchParams);
  const isLast = number === exercises.length;
  return (
    <Page
      title={exercise.title}
      lead={`Exercise ${number} of ${exercises.length}`}
      back={{ href: `/learn/${slug}`, label: title }}
      narrow
    >
      <ExerciseView exercise={exercise} marked={marked} path={`/learn/${slug}/${number}`}>
        <Link
          href={isLast ? `/learn/practice?topic=${slug}` : `/learn/${slug}/${number + 1}`}
          className="btn btn-primary"
        >
          {isLast ? "Keep practicing" : "Next exercise"}
        </Link>
      </ExerciseView>
    </Page>
  );
}
