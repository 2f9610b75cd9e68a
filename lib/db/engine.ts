/** Keeps one PGlite running: starts it again after a crash, and ever less often if that goes on. */
import type { PGlite } from "@electric-sql/pglite";
import { abandon } from "./pglite-files";

export type Engine = {
  running: () => Promise<PGlite>;
  /** PostgreSQL gave up, as it does when its log cannot be written. Its memory is not to be used. */
  crashed: (pglite: PGlite, cause: unknown) => void;
  /** True once for each checkpoint that falls due. */
  takeCheckpoint: () => boolean;
  close: () => Promise<void>;
};

export type Starter = {
  /** `logged` is told how many bytes go to the write-ahead log. */
  start: (logged: (bytes: number) => void) => Promise<PGlite>;
  /** Throws if a start is bound to fail. It is cheap, so no pause follows. */
  check?: () => void;
};

const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 30_000;
/** A failure this long after the last is a new trouble. */
const CALM_MS = 120_000;
/** PGlite has no checkpointer. Unaided, a long import's log would grow until the disk was full. */
const CHECKPOINT_BYTES = 32 * 1024 * 1024;

export function createEngine({ start, check }: Starter): Engine {
  let current: Promise<PGlite> | undefined;
  let failure: { at: number; pauseMs: number; cause: unknown } | undefined;
  let logBytes = 0;

  function failed(cause: unknown): void {
    current = undefined;
    const at = performance.now();
    const before = failure && at - failure.at < CALM_MS ? failure.pauseMs : undefined;
    const pauseMs = before === undefined ? 0 : Math.max(FIRST_PAUSE_MS, 2 * before);
    failure = { at, pauseMs: Math.min(pauseMs, LONGEST_PAUSE_MS), cause };
  }

  return {
    async running() {
      if (current) return current;
      if (failure && performance.now() < failure.at + failure.pauseMs) throw failure.cause;
      check?.();
      logBytes = 0;
      return (current = start((bytes) => (logBytes += bytes)).catch((error: unknown) => {
        failed(error);
        throw error;
      }));
    },
    crashed(pglite, cause) {
      abandon(pglite);
      failed(cause);
    },
    takeCheckpoint() {
      if (logBytes < CHECKPOINT_BYTES) return false;
      logBytes = 0;
      return true;
    },
    async close() {
      await (await current?.catch(() => undefined))?.close();
    },
  };
}
