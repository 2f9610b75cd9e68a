/** The server's end of a live connection: server-sent events. */
import { HEARTBEAT_MS } from "./heartbeat";

type Watch = (tell: (data: object) => void) => Promise<() => void>;

/** A screen this far behind has gone away. Closing makes it start afresh if it comes back. */
const MOST_UNSENT = 500;

export async function eventStream(request: Request, watch: Watch): Promise<Response> {
  const encoder = new TextEncoder();
  let controller!: ReadableStreamDefaultController<Uint8Array>;
  const undo: (() => void)[] = [];
  let open = true;

  function release(): void {
    open = false;
    for (const step of undo.splice(0)) step();
  }
  function send(text: string): void {
    if (!open) return;
    controller.enqueue(encoder.encode(text));
    if ((controller.desiredSize ?? 0) > -MOST_UNSENT) return;
    release();
    controller.close();
  }

  const body = new ReadableStream<Uint8Array>({
    start: (own) => void (controller = own),
    cancel: release,
  });
  undo.push(await watch((data) => send(`data: ${JSON.stringify(data)}\n\n`)));
  const heartbeat = setInterval(() => send("event: beat\ndata: {}\n\n"), HEARTBEAT_MS);
  undo.push(() => clearInterval(heartbeat));
  request.signal.addEventListener("abort", release);
  if (request.signal.aborted) release();
  return new Response(body, {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
