/** What a task is, and the half of running one that happens on the worker's thread. */
import type { MessagePort } from "node:worker_threads";
import { isUserError, type UserError } from "@/lib/errors/user-error";

/** Told the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface TaskSpec<Input, Output> {
  /** Its file's name in lib/workers/tasks, whose default export it must be. */
  name: string;
  /** The subject of a sentence about a cap: "Reading this file". */
  doing: string;
  /** The longest that it may run, not counting its wait for a thread. */
  seconds: number;
  /** For work that nobody is waiting for. It takes turns on a thread apart. */
  background?: boolean;
  /** Input and output are copied by `structuredClone`: a class's instance loses its methods. */
  run: (input: Input, onProgress: OnProgress) => Output | Promise<Output>;
}

export interface Job<Input> {
  input: Input;
  /** Carries the progress, whose first message says that the task has started. */
  port: MessagePort;
}

/** A copied error keeps only its message and its stack, so a UserError goes in parts. */
export type Outcome<Output> =
  { output: Output } | { refusal: Pick<UserError, "message" | "code" | "field" | "inFile"> };

export interface Task<Input, Output> {
  (job: Job<Input>): Promise<Outcome<Output>>;
  spec: TaskSpec<Input, Output>;
}

const SMALLEST_STEP = 0.01;

export function defineTask<Input, Output>(spec: TaskSpec<Input, Output>): Task<Input, Output> {
  const handle = async ({ input, port }: Job<Input>): Promise<Outcome<Output>> => {
    let told = 0;
    port.postMessage(told);
    const onProgress: OnProgress = (share) => {
      if (share >= told + SMALLEST_STEP) port.postMessage((told = Math.min(1, share)));
    };
    try {
      return { output: await spec.run(input, onProgress) };
    } catch (error) {
      if (!isUserError(error)) throw error;
      const { message, code, field, inFile } = error;
      return { refusal: { message, code, field, inFile } };
    } finally {
      port.close();
    }
  };
  return Object.assign(handle, { spec });
}
