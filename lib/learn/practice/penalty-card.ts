/** A card that reaches the table when it should not have. */
import { PACK, showCard } from "@/lib/bridge/card";
import { SEAT_NAMES, seatAfter, SEATS } from "@/lib/bridge/seat";
import type { Facts } from "@/lib/laws/engine/facts";
import type { Exercise } from "../exercise";
import { KIND_OF_PENALTY_CARD } from "../quizzes";
import type { Dice } from "./dice";

export function penaltyCardProblem(dice: Dice): Exercise {
  const declarer = dice.pick(SEATS);
  const offender = seatAfter(declarer, dice.pick([1, 1, 1, 3, 3, 3, 0]));
  const card = dice.pick(PACK);
  const [name, shown] = [SEAT_NAMES[offender], showCard(card)];
  const dropped = `${name} accidentally drops the ${shown} face up on the table.`;
  const [story, facts]: [string, Facts] =
    offender === declarer
      ? [dropped, { situation: "declarer" }]
      : dice.pick<[string, Facts]>([
          [dropped, { deliberate: false }],
          [dropped, { deliberate: false }],
          [
            `${name} leads the ${shown} when it is dummy's lead, and declarer does not accept it.`,
            { deliberate: true },
          ],
          [
            `${dropped} ${name} already has a minor penalty card in the same suit.`,
            { several: true, suits: [card[0]] },
          ],
        ]);
  return {
    title: "An exposed card",
    story: [`${SEAT_NAMES[declarer]} is declarer, and the play is under way.`, story],
    scene: {
      kind: "tricks",
      declarer,
      tricks: [{ label: "On the table", leader: offender, cards: [card], marked: offender }],
    },
    facts: { kind: "penalty-card", offender, card, visible: true, partnerOnLead: false, ...facts },
    quizzes: [KIND_OF_PENALTY_CARD],
  };
}
