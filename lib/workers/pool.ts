/** Runs long computations on other threads, so that the server's own stays free for the room. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MessageChannel, type Transferable } from "node:worker_threads";
import type { Piscina } from "piscina";
import { installFolder } from "@/lib/db/install-folder";
import { ON_LINUX } from "@/lib/db/system";
import { UserError } from "@/lib/errors/user-error";
import { showingProgress } from "./progress";
import type { OnProgress, Outcome, Task, TaskSpec } from "./task";

const HEAP_MEGABYTES = 512;
const IDLE_MILLISECONDS = 20_000;
const threads = { foreground: 2, background: 1 };
type Lane = keyof typeof threads;
// Only Linux lowers one thread's priority without lowering the whole server's.
let niceIncrement = ON_LINUX ? 10 : 0;

export interface RunOptions {
  onProgress?: OnProgress;
  /** It takes less time than starting a thread would, so it runs on this one, with no caps. */
  small?: boolean;
  /** Stops the task, whether it is waiting or running. */
  signal?: AbortSignal;
  /** Buffers in the input to hand over instead of copying. They are empty afterwards. */
  transfer?: Transferable[];
}

// The server and the pages are bundled apart, so each has its own copy of this module.
const shared = globalThis as { topboardWorkers?: Partial<Record<Lane, Piscina>> };
const pools = (shared.topboardWorkers ??= {});

/** A transaction would hold the database while it waits: there, use `outsideTransaction`. */
export async function inWorker<Input, Output>(
  { spec }: Task<Input, Output>,
  input: Input,
  options: RunOptions = {},
): Promise<Output> {
  if (options.small) return spec.run(input, options.onProgress ?? (() => {}));
  if (spec.background) return onThread(spec, input, options);
  return showingProgress(spec.doing, (show) => {
    const onProgress: OnProgress = (share) => {
      show(share);
      options.onProgress?.(share);
    };
    return onThread(spec, input, { ...options, onProgress });
  });
}

async function onThread<Input, Output>(
  spec: TaskSpec<Input, Output>,
  input: Input,
  { onProgress, signal, transfer = [] }: RunOptions,
): Promise<Output> {
  const filename = await taskFile(spec.name);
  signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = (): void => stop.abort(signal?.reason);
  const overrun = (): void => stop.abort(pastCap(spec.doing, `over ${spec.seconds} seconds`));
  signal?.addEventListener("abort", cancel);

  let timer: NodeJS.Timeout | undefined;
  const { port1, port2: port } = new MessageChannel();
  port1.on("message", (share: number) => {
    timer ??= setTimeout(overrun, spec.seconds * 1000);
    onProgress?.(share);
  });
  try {
    const outcome = (await poolFor(spec.background ? "background" : "foreground").run(
      { input, port },
      { filename, signal: stop.signal, transferList: [port, ...transfer] as never },
    )) as Outcome<Output>;
    if ("output" in outcome) return outcome.output;
    const { message, code, field, inFile } = outcome.refusal;
    throw new UserError(message, code, field, inFile);
  } catch (error) {
    stop.signal.throwIfAborted();
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw pastCap(spec.doing, `over ${HEAP_MEGABYTES} MB of memory`);
  } finally {
    signal?.removeEventListener("abort", cancel);
    clearTimeout(timer);
    port1.removeAllListeners("message").close();
  }
}

/** For a command that has no room to give way to. Call it before the first task. */
export function useThreads(count: number): void {
  threads.foreground = count;
  niceIncrement = 0;
}

/** Ends every task under way. A later task starts the threads again. */
export async function stopWorkers(): Promise<void> {
  const running = Object.values(pools);
  for (const lane of Object.keys(threads)) delete pools[lane as Lane];
  await Promise.all(running.map((pool) => pool.destroy()));
}

function pastCap(doing: string, amount: string): UserError {
  return new UserError(`${doing} needs ${amount}, so it was stopped.`, "too-large");
}

function poolFor(lane: Lane): Piscina {
  if (pools[lane]) return pools[lane];
  // Out of the bundlers' sight: Piscina starts its threads from a file in its own folder.
  const load = process.getBuiltinModule("node:module").createRequire(inInstall("package.json"));
  const library = load("piscina") as { Piscina: typeof Piscina };
  const pool = new library.Piscina({
    minThreads: 0,
    maxThreads: threads[lane],
    idleTimeout: IDLE_MILLISECONDS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    niceIncrement,
    atomics: "disabled",
    execArgv: [],
    recordTiming: false,
  });
  // From a thread that fails between tasks. The next task gets a new one.
  pool.on("error", (error) => console.error(error));
  return (pools[lane] = pool);
}

function inInstall(...path: string[]): string {
  return join(/* turbopackIgnore: true */ installFolder(), ...path);
}

/** A thread cannot load TypeScript, so tests and scripts bundle a task when they first need it. */
async function taskFile(name: string): Promise<string> {
  const isBuilt = process.env.NEXT_RUNTIME || !import.meta.url.endsWith(".ts");
  if (isBuilt) return inInstall("dist", "tasks", `${name}.js`);
  const script = pathToFileURL(inInstall("scripts", "bundling.js")).href;
  const { bundledTask } = (await import(/* turbopackIgnore: true */ script)) as {
    bundledTask: (name: string) => Promise<string>;
  };
  return bundledTask(name);
}
