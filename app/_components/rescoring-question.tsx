"use client";

import { lazy, type ReactNode, Suspense, useSyncExternalStore } from "react";
import { openQuestion, watchQuestions } from "@/lib/web/send/rescoring";

// Few pages ever ask it, and the table's phone has no bytes to spare.
const RescoringDialog = lazy(() => import("./rescoring-dialog"));

/** On every page, since a write kept on the device may be sent from any. */
export function RescoringQuestion(): ReactNode {
  const question = useSyncExternalStore(watchQuestions, openQuestion, () => undefined);
  if (!question) return null;
  return (
    <Suspense>
      <RescoringDialog key={question.rescoring.token} {...question} />
    </Suspense>
  );
}
