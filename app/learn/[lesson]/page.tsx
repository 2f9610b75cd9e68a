import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Page, Section } from "@/app/_components/page-frame";
import { Suited } from "@/app/_components/suited";
import { FigureView } from "@/app/_components/wizard/figure";
import type { LessonSection } from "@/lib/learn/lesson";
import { lessonFor } from "@/lib/learn/lessons";

interface Props {
  params: Promise<{ lesson: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: lessonFor((await params).lesson)?.title };
}

function Part({ heading, paragraphs, points, figure }: LessonSection): ReactNode {
  return (
    <Section title={heading}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <Suited>{paragraph}</Suited>
        </p>
      ))}
      {points && (
        <ul className="list-disc space-y-2 pl-6 marker:text-accent">
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      )}
      {figure && <FigureView figure={figure} />}
    </Section>
  );
}

export default async function LessonPage({ params }: Props): Promise<ReactNode> {
  const { slug, title, summary, sections, myths, exercises } =
    lessonFor((await params).lesson) ?? notFound();
  return (
    <Page
      title={title}
      lead={<Suited>{summary}</Suited>}
      back={{ href: "/learn", label: "Learn the Laws" }}
      narrow
    >
      {sections.map((section) => (
        <Part key={section.heading} {...section} />
      ))}
      <Section title="You be the director">
        <ol className="grid gap-2 sm:grid-cols-2">
          {exercises.map((exercise, index) => (
            <li key={exercise.title}>
              <Link
                href={`/learn/${slug}/${index + 1}`}
                className={`btn h-full w-full justify-start text-left ${index === 0 ? "btn-primary" : ""}`}
              >
                {index + 1}. {exercise.title}
              </Link>
            </li>
          ))}
        </ol>
      </Section>
      <Section title="Often said, but wrong">
        <dl className="rows">
          {myths.map(({ said, truth, law }) => (
            <div key={said}>
              <dt className="font-semibold">“{said}”</dt>
              <dd>
                <Suited>{truth}</Suited> <span className="badge">Law {law}</span>
              </dd>
            </div>
          ))}
        </dl>
      </Section>
    </Page>
  );
}
