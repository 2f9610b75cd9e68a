/** Law 64C: an assigned score in place of the transfer, when the transfer is not enough. */
import { countTricks, type PlayedResult } from "@/lib/bridge/result";
import { otherSide, SEAT_NAMES, SIDE_NAMES, sideOf } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import type { Provisional } from "../engine/step";
import { marginNotes } from "../parts/board";
import type { Revoke } from "./report";
import { bothSidesRevoked, isRepeat, type Transfer } from "./transfer";
import { declarerCount, offendersTricks } from "./tricks";

export interface Case {
  /** The established revokes, earliest first. */
  revokes: [Revoke, ...Revoke[]];
  result: PlayedResult;
  transfer: Transfer;
  /** Declarer's tricks once the transfer is made. */
  afterTransfer: number;
  meanwhile: Provisional;
}

/** What declarer could have made, given that the tricks before the revoke were already decided. */
function reachable(revoke: Revoke, { result, transfer }: Case): { min: number; max: number } {
  const remaining = 14 - (revoke.trick ?? 1);
  const located = transfer.placed.find((each) => each.revoke === revoke);
  if (!located) {
    return {
      min: Math.max(0, result.tricks - remaining),
      max: Math.min(13, result.tricks + remaining),
    };
  }
  const { before } = declarerCount(located);
  return { min: before, max: before + remaining };
}

function askLikelyTricks(
  ask: Inquiry,
  fact: string,
  prompt: { question: string; laws: string[]; since: Revoke },
  facts: Case,
): number {
  const { result, meanwhile } = facts;
  const { min, max } = reachable(prompt.since, facts);
  const tricks = ask.number(fact, {
    ...prompt,
    role: "judgment",
    help: [
      "Leave out any transfer. If the revoke changed nothing, choose the tricks as played.",
      "Give the benefit of any doubt to the side that did not revoke (Law 84D).",
      "If you have yet to play this board, leave this until later. The automatic transfer counts meanwhile.",
    ],
    notes: { ...marginNotes(result.contract), [result.tricks]: "as played" },
    meanwhile,
    ...(ask.has(fact) ? { min: 0, max: 13 } : { min, max }),
  });
  if (tricks >= min && tricks <= max) return tricks;
  return ask.reject(
    `The tricks before the revoke were already decided, so ${SEAT_NAMES[result.declarer]} could have made from ${min} to ${max}, not ${tricks}.`,
    fact,
  );
}

/** Law 64C2a: the result with the first revoke only, and then that revoke's own transfer. */
function askFirstRevokeOnly(ask: Inquiry, facts: Case): number {
  const { revokes, result, transfer } = facts;
  const [first] = revokes;
  const question = `With the first revoke but no repeat, how many tricks would ${SEAT_NAMES[result.declarer]} have made?`;
  const prompt = { question, laws: ["64C2a"], since: first };
  const tricks = askLikelyTricks(ask, "tricksWithFirstRevokeOnly", prompt, facts);
  const atStake = offendersTricks(first, tricks) - (transfer.placed[0]?.earlierTricks ?? 0);
  const moved = Math.max(0, Math.min(transfer.tricks, atStake));
  return first.by === "defender" ? tricks + moved : tricks - moved;
}

/** Declarer's tricks under Law 64C, or null if the table result and the transfer stand. */
export function askRedress(ask: Inquiry, facts: Case): number | null {
  const { revokes, result, transfer, afterTransfer } = facts;
  const [first] = revokes;
  const declarer = SEAT_NAMES[result.declarer];
  const both = bothSidesRevoked(revokes);
  const without = revokes.length > 1 ? "With no revoke at all" : "Without the revoke";
  const question = `${without}, how many tricks would ${declarer} have made?`;
  const prompt = { question, laws: [both ? "64C2b" : "64C1"], since: first };
  const likely = askLikelyTricks(ask, "tricksWithoutRevoke", prompt, facts);
  const wouldMake = `${without}, ${declarer} would have made ${countTricks(likely)}`;

  if (both) {
    if (likely === result.tricks) return null;
    ask.rule("64C2b", `${wouldMake}, so that result is assigned.`);
    return likely;
  }

  const gain = (tricks: number): number =>
    offendersTricks(first, afterTransfer) - offendersTricks(first, tricks);
  const repeated = revokes.some((revoke) => isRepeat(revoke, revokes));
  const firstOnly = repeated ? askFirstRevokeOnly(ask, facts) : afterTransfer;
  if (gain(firstOnly) > Math.max(0, gain(likely))) {
    ask.rule(
      "64C2a",
      `Repeating the revoke must not pay. The first revoke alone, with its transfer, would have left ${declarer} with ${countTricks(firstOnly)}, so that result is assigned.`,
    );
    return firstOnly;
  }
  if (gain(likely) > 0) {
    const instead = transfer.tricks > 0 ? " in place of the transfer" : "";
    ask.rule("64C1", `${wouldMake}, so that result is assigned${instead}.`);
    return likely;
  }
  const opponents = SIDE_NAMES[otherSide(sideOf(first.offender))];
  ask.rule([], `${opponents} are no worse off than without the revoke, so nothing more is due.`);
  return null;
}
