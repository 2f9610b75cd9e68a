import type { Figure } from "@/lib/laws/engine/step";
import type { Exercise } from "./exercise";

export interface LessonSection {
  heading: string;
  paragraphs: string[];
  points?: string[];
  figure?: Figure;
}

export interface Myth {
  said: string;
  truth: string;
  law: string;
}

export interface Lesson {
  /** Its address under /learn, which is also the kind of its procedure. */
  slug: string;
  title: string;
  summary: string;
  sections: LessonSection[];
  myths: Myth[];
  exercises: Exercise[];
}
