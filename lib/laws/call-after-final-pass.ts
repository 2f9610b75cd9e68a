/** Law 39: a call made when the auction was already over. */
import { sideOf } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { askDeclarer } from "./parts/board";
import { namesAround } from "./parts/names";
import { followUp } from "./parts/withdrawn-call";

function run(ask: Inquiry): Outcome {
  const declarer = askDeclarer(ask);
  const offender = ask.seat("offender", { question: "Who called after the final pass?", declarer });
  const { name, left } = namesAround(offender);
  const summary = `${name}'s call came after the final pass, so it is canceled.`;
  ask.rule("39A", `${summary} So is any call after it, and the contract stands.`);

  const restrictsLead =
    sideOf(offender) !== sideOf(declarer) &&
    !ask.yesNo("passed", { question: `Was ${name}'s call a pass?` }) &&
    !ask.yesNo("calledOver", { question: `Has ${left} called over it?`, ordinary: false });
  if (restrictsLead)
    ask.rule("39C", "A defender's bid, double or redouble brings a lead restriction.");
  else ask.rule("39B", "There is no penalty.");
  return followUp(ask, { offender, summary, restrictsLead, defends: true });
}

export const callAfterFinalPass: Procedure = {
  kind: "call-after-final-pass",
  title: "Call after the final pass",
  says: ["He bid after three passes", "The auction was already over"],
  laws: "39",
  run,
};
