/**
 * Stands in for pg's network socket and hands its messages straight to PGlite. PGlite checks no
 * password, so it must have no port or socket that another program could open.
 */
import { Duplex } from "node:stream";
import type { PGlite } from "@electric-sql/pglite";
import type { Engine } from "./engine";
import { asError } from "./pglite-files";

/** AuthenticationOk, then ReadyForQuery. */
const WELCOME = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I", "latin1");
/** ReadyForQuery, outside any transaction. */
const IDLE = WELCOME.subarray(-6);
const CHECKPOINT = Buffer.from("Q\0\0\0\x0fCHECKPOINT\0", "latin1");
const STARTUP = 0;
const TERMINATE = "X".charCodeAt(0);
const ERROR = "E".charCodeAt(0);

export class PgliteSocket extends Duplex {
  private idle = false;

  constructor(private readonly engine: Engine) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.answer(Buffer.concat(writes.map(({ chunk }) => chunk))).then((reply) => {
      // On the next turn of the event loop, so a run of queries cannot shut out the network.
      setImmediate(() => {
        if (reply.length > 0) this.push(reply);
        done();
      });
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
    this.destroy();
  }

  private async answer(request: Buffer): Promise<Buffer> {
    if (request[0] === TERMINATE) return Buffer.alloc(0);
    const pglite = await this.engine.running();
    if (request[0] === STARTUP) {
      // There is one session: undo whatever the last connection left open.
      if (pglite.isInTransaction()) await pglite.exec("ROLLBACK");
      return WELCOME;
    }
    // Before the next request, so that a checkpoint that fails never hides a commit that did not.
    if (this.idle && this.engine.takeCheckpoint()) await this.send(pglite, CHECKPOINT);
    const reply = await this.send(pglite, request);
    this.idle = reply.subarray(-IDLE.length).equals(IDLE);
    return reply;
  }

  private async send(pglite: PGlite, request: Buffer): Promise<Buffer> {
    try {
      const chunks: Buffer[] = [];
      await pglite.execProtocolRawStream(request, {
        syncToFs: false,
        onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
      });
      const reply = Buffer.concat(chunks);
      const cause = fatalError(reply);
      if (cause) throw new Error(`The embedded database stopped: ${cause}`);
      return reply;
    } catch (thrown) {
      const error = asError(thrown);
      this.engine.crashed(pglite, error);
      throw error;
    }
  }
}

/** PGlite carries on after a PANIC, where a real server would restart and recover from its log. */
function fatalError(reply: Buffer): string | undefined {
  for (let at = 0; at + 5 <= reply.length; at += 1 + reply.readInt32BE(at + 1)) {
    if (reply[at] !== ERROR) continue;
    const fields = reply.toString("utf8", at + 5, at + reply.readInt32BE(at + 1)).split("\0");
    if (fields.includes("VPANIC") || fields.includes("VFATAL")) {
      return fields.find((field) => field.startsWith("M"))?.slice(1) ?? "no reason given";
    }
  }
  return undefined;
}
