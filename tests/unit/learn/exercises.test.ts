import { expect, test } from "vitest";
import { suitOf } from "@/lib/bridge/card";
import { type Exercise, markExercise, rulingFor } from "@/lib/learn/exercise";
import { lessonFor } from "@/lib/learn/lessons";
import { practiceProblem, topicFor, TOPICS } from "@/lib/learn/practice";

const answersTo = (exercise: Exercise) =>
  exercise.quizzes.map(({ answer }) => answer(rulingFor(exercise)));
const problems = (slug: string) =>
  Array.from({ length: 200 }, (_, index) => practiceProblem(topicFor(slug), index + 1));

test("the revoke exercises are marked as Laws 62 to 64 require", () => {
  expect(lessonFor("revoke")!.exercises.map(answersTo)).toEqual([
    ["no", "penalty", "0"],
    ["yes", "stays", "1"],
    ["2", "11"],
    ["1", "9"],
    ["1", "10"],
    ["0", "9"],
  ]);
});

test("the insufficient bid exercises are marked as Laws 26 and 27 require", () => {
  expect(lessonFor("insufficient-bid")!.exercises.map(answersTo)).toEqual([
    ["free", "none"],
    ["barred", "SHC"],
    ["free", "none"],
    ["free", "none"],
    ["barred", "SDC"],
  ]);
});

test("a wrong answer is shown beside the right one, and half an answer is not marked", () => {
  const exercise = lessonFor("revoke")!.exercises[0]!;
  expect(
    markExercise(exercise, { established: "yes", card: "penalty", transfer: "0" }),
  ).toMatchObject({
    allRight: false,
    marks: [{ given: "Yes", answer: "No", isRight: false }, { isRight: true }, { isRight: true }],
  });
  expect(markExercise(exercise, { established: "no", card: "nonsense" })).toBeNull();
});

test.each(TOPICS)(
  "every $slug problem can be ruled on, and offers its right answer",
  ({ slug }) => {
    const outcomes = new Set<string>();
    for (const problem of problems(slug)) {
      const answers = answersTo(problem);
      const given = Object.fromEntries(
        problem.quizzes.map(({ key }, index) => [key, answers[index]]),
      );
      expect(markExercise(problem, given)?.allRight).toBe(true);
      outcomes.add(answers.join());
    }
    expect(outcomes.size).toBeGreaterThan(2);
  },
);

test("the card drawn as a revoke is one: its player held the suit led", () => {
  for (const { scene } of problems("revoke")) {
    if (scene.kind !== "tricks") throw new Error("A revoke is drawn as a trick.");
    const [cards, hand] = [scene.tricks[0]!.cards, scene.hand!.cards];
    const led = suitOf(cards[0]!);
    expect(hand.map(suitOf)).toContain(led);
    expect(suitOf(cards.find((card) => hand.includes(card))!)).not.toBe(led);
  }
});

test("a problem's number always gives the same problem", () => {
  const story = (number: number) => practiceProblem(topicFor("revoke"), number).story;
  expect(story(7)).toEqual(story(7));
  expect(story(7)).not.toEqual(story(8));
});
