/** "Director, please": a table asks for the director without saying why. */
import type { EventOf } from "@/lib/calls/call-event";
import { BARE_CALL } from "@/lib/calls/kinds";
import { UserError } from "@/lib/errors/user-error";
import { type CallState, requireLine } from "../games/state";
import { NO_RULING, locationOf } from "../games/write-rulings";
import { type NextRuling, requireNewCall, type Scene } from "./next-ruling";

/** A table that presses the button again is still waiting for the same visit. */
export function unansweredCall({ ctx: { actor }, state }: Scene): CallState | undefined {
  if (actor.kind !== "table") return undefined;
  return state.calls.find(
    ({ kind, status, section, table }) =>
      kind === BARE_CALL && status === "open" && section === actor.section && table === actor.table,
  );
}

export function callDirector(scene: Scene, { seatingId }: EventOf<"call">): NextRuling {
  requireNewCall(scene);
  const { actor } = scene.ctx;
  // A repair may have taken the board away, and the table still wants the director.
  const line = scene.state.record.lines.find(({ id }) => id === seatingId);
  if (seatingId && actor.kind !== "table") requireLine(scene.state, seatingId);
  const own = actor.kind === "table" ? { section: actor.section, table: actor.table } : undefined;
  if (own && line && (line.section !== own.section || line.table !== own.table)) {
    throw new UserError("That board belongs to another table.", "forbidden");
  }
  if (own && scene.state.game.status === "published") {
    throw new UserError("This game is over. Speak to the director.", "conflict");
  }
  return {
    status: "open",
    body: NO_RULING,
    call: { ...own, ...(line && locationOf(line)), kind: BARE_CALL, private: true },
    done: "Called the director",
  };
}
