import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Page, Section } from "@/app/_components/page-frame";
import { Suited } from "@/app/_components/suited";
import { LESSONS } from "@/lib/learn/lessons";
import { TOPICS } from "@/lib/learn/practice";

export const metadata: Metadata = {
  title: "Learn the Laws",
  description: "Short lessons on the Laws of bridge, with hands to try.",
};

export default function LearnPage(): ReactNode {
  return (
    <Page title="Learn the Laws" lead="What happens after a mistake at the table, and why." narrow>
      <Section title="Short lessons">
        <ul className="grid gap-3 sm:grid-cols-2">
          {LESSONS.map(({ slug, title, summary, exercises }) => (
            <li key={slug}>
              <Link href={`/learn/${slug}`} className="card h-full space-y-1">
                <span className="block text-xl font-semibold text-accent">{title}</span>
                <span className="block">
                  <Suited>{summary}</Suited>
                </span>
                <span className="block text-sm text-muted">With {exercises.length} exercises</span>
              </Link>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Practice for directors">
        <p>A new problem every time, marked just as a real ruling would be made.</p>
        <div className="grid gap-2 sm:grid-cols-2">
          {TOPICS.map(({ slug, title }, index) => (
            <Link
              key={slug}
              href={`/learn/practice?topic=${slug}`}
              className={index === 0 ? "btn btn-primary sm:col-span-2" : "btn"}
            >
              {title}
            </Link>
          ))}
        </div>
      </Section>
      <p>
        Has something just happened at your table?{" "}
        <Link href="/laws" className="link">
          Get a ruling
        </Link>
        .
      </p>
    </Page>
  );
}
