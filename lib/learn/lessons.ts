import type { Lesson } from "./lesson";
import { insufficientBidLesson } from "./lessons/insufficient-bid";
import { revokeLesson } from "./lessons/revoke";

export const LESSONS: readonly Lesson[] = [revokeLesson, insufficientBidLesson];

export function lessonFor(slug: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.slug === slug);
}
