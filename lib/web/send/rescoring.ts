/** Puts the gate's question about an old game to the user, in the middle of any write. */
import type { Outcome } from "@/lib/device/outcome";
import type { Rescoring } from "@/lib/games/rescoring";

/** A header, or for a server action a cookie: "ask", or the tokens agreed to, joined by hyphens. */
export const RESCORE = "topboard-rescore";
export const ASK = "ask";
export const DECLINED = "You left the published results as they were, so the change was not made.";

export interface Question {
  rescoring: Rescoring;
  answer: (agreed: boolean) => void;
}

const questions: Question[] = [];
const watchers = new Set<() => void>();

export function openQuestion(): Question | undefined {
  return questions[0];
}

export function watchQuestions(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

async function ask(rescoring: Rescoring): Promise<boolean> {
  const agreed = await new Promise<boolean>((answer) => {
    questions.push({ rescoring, answer });
    for (const watcher of watchers) watcher();
  });
  questions.shift();
  for (const watcher of watchers) watcher();
  return agreed;
}

/** Sends the same write again each time the user agrees to a preview. */
export async function withRescoring<Data>(
  send: (agreed: string) => Promise<Outcome<Data>>,
  agreed: string = ASK,
): Promise<Outcome<Data>> {
  const outcome = await send(agreed);
  if (outcome.state !== "refused") return outcome;
  const { rescoring } = (outcome.answer ?? {}) as { rescoring?: Rescoring };
  if (!rescoring) return outcome;
  if (await ask(rescoring)) return withRescoring(send, `${agreed}-${rescoring.token}`);
  return { state: "refused", error: DECLINED };
}
