/** Laws 28-32: a pass, bid, double or redouble made at another player's turn. */
import { isFinished, nextCaller } from "@/lib/bridge/auction";
import { SEAT_NAMES, SEATS } from "@/lib/bridge/seat";
import { callAfterFinalPass } from "./call-after-final-pass";
import { ruleOutOfTurn } from "./call-out-of-turn/rule";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { askAuction, askCall } from "./parts/auction";
import { handOver } from "./parts/hand-over";
import { followUp } from "./parts/withdrawn-call";

function run(ask: Inquiry): Outcome {
  const auction = askAuction(ask, {
    question: "Tap in the calls made before it",
    help: "Leave out the call that was out of turn, and anything after it.",
  });
  if (isFinished(auction)) return handOver(ask, callAfterFinalPass);

  const due = nextCaller(auction);
  const offender = ask.seat("offender", {
    question: `It was ${SEAT_NAMES[due]}'s turn. Who called instead?`,
    help: `A call made at the same moment as ${SEAT_NAMES[due]}'s counts as coming after it (Law 33).`,
    seats: SEATS.filter((seat) => seat !== due),
  });
  const question = `What did ${SEAT_NAMES[offender]} call?`;
  const call = askCall(ask, "call", { question, auction, seat: offender });
  return followUp(ask, ruleOutOfTurn(ask, { auction, offender, call }));
}

export const callOutOfTurn: Procedure = {
  kind: "call-out-of-turn",
  title: "Call out of turn",
  says: [
    "It wasn't his turn to bid",
    "She opened, but I'm the dealer",
    "He passed out of turn",
    "She doubled before I had called",
  ],
  laws: "28-32",
  run,
};
