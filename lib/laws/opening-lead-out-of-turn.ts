/** Law 54: the opening lead is faced by the wrong defender. */
import { showCard, suitOf } from "@/lib/bridge/card";
import { partnerOf, type Seat, seatAfter } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { askContract, askDeclarer } from "./parts/board";
import { conclude } from "./parts/hand-over";
import { applyLeadOption, leadOptions, type PenaltyCards, readOut } from "./parts/lead-options";
import { namesAround } from "./parts/names";

/** Law 54A. In a game the call stays open, so that the result goes in under the new declarer. */
function changeSeats(ask: Inquiry, declarer: Seat): Outcome {
  const { name, partner } = namesAround(declarer);
  const summary = `The lead stands. ${name} becomes dummy, and ${partner} is declarer.`;
  ask.rule(
    "54A",
    `${summary} ${name} spreads the whole hand, and the result is entered with ${partner} as declarer.`,
  );
  const { top } = ask;
  if (top.has("tricks") || (ask.interactive && top.has("board"))) {
    const question = `How many tricks did ${partner} win?`;
    const tricks = top.number("tricks", { question, after: "play", min: 0, max: 13 });
    ask.recordResult({
      kind: "played",
      contract: askContract(ask),
      declarer: partnerOf(declarer),
      tricks,
    });
  }
  return { summary, declarer: partnerOf(declarer), penaltyCard: false };
}

function acceptAndDeclare(ask: Inquiry, declarer: Seat): Outcome {
  const { name, partner } = namesAround(declarer);
  const summary = `The lead stands, and ${name} is still declarer.`;
  ask.rule(
    "54B",
    `${summary} ${partner} puts down the dummy, and then ${name} plays the second card from hand.`,
  );
  return { summary, declarer, penaltyCard: false };
}

/** Declarer's five options. */
function offerOptions(ask: Inquiry, declarer: Seat): Outcome {
  const { name, left: leader, partner, right: wrongLeader } = namesAround(declarer);
  const card = ask.card("card", {
    question: `Which card did ${wrongLeader} lead?`,
    script: [
      `Please leave the card where it is, and don't put dummy down yet. ${leader}, if you have a lead face down, pick it up without showing it.`,
    ],
  });
  const cards: PenaltyCards = {
    offender: seatAfter(declarer, 3),
    suits: [suitOf(card)],
    several: false,
  };
  const options = [
    {
      value: "dummy" as const,
      label: "Accept the lead and be dummy",
      detail: `${partner} plays the hand.`,
    },
    {
      value: "declare" as const,
      label: "Accept the lead and play the hand",
      detail: "Dummy goes down first, and the second card comes from your hand.",
    },
    ...leadOptions(cards),
  ];
  const option = ask.choice("option", {
    question: `What does ${name} choose?`,
    role: "choice",
    laws: ["54"],
    script: [
      `${name}, you have five choices, and ${partner} may not help. The first two accept the ${showCard(card)}. The other three give the lead back to ${leader}.`,
      ...readOut(options),
    ],
    options: options.map(({ value, label }, index) => ({ value, label: `${index + 1}. ${label}` })),
  });
  if (option === "dummy") return changeSeats(ask, declarer);
  if (option === "declare") return acceptAndDeclare(ask, declarer);
  ask.rule(
    "54D",
    `The lead goes back to ${leader}, and ${wrongLeader}'s ${showCard(card)} becomes a major penalty card.`,
  );
  return { ...applyLeadOption(ask, cards, option), declarer };
}

function run(ask: Inquiry): Outcome {
  const declarer = askDeclarer(ask);
  const { name, left: leader, partner, right: wrongLeader, side } = namesAround(declarer);
  const situation = ask.choice("situation", {
    question: `It was ${leader}'s lead. What has happened?`,
    options: [
      { value: "faced", label: `${wrongLeader} led face up, and nothing else` },
      { value: "dummy-seen", label: `${wrongLeader} led, and ${partner} has shown some of dummy` },
      {
        value: "declarer-spread",
        label: `${wrongLeader} led, and ${name} has begun to put cards down as dummy`,
      },
      { value: "misled", label: `${name} or ${partner} told ${wrongLeader} to lead` },
      { value: "face-down", label: `${wrongLeader}'s card is still face down` },
      { value: "declaring-side", label: `${name} or ${partner} made the lead` },
    ],
    ordinary: "faced",
  });
  const noPenalty = (laws: string | string[], summary: string): Outcome => ({
    ...conclude(ask, laws, summary),
    declarer,
    penaltyCard: false,
  });
  switch (situation) {
    case "faced":
      return offerOptions(ask, declarer);
    case "declarer-spread":
      return changeSeats(ask, declarer);
    case "dummy-seen":
      ask.rule("54C", `${name} could have seen a card of dummy's, so must accept the lead.`);
      return acceptAndDeclare(ask, declarer);
    case "misled":
      return noPenalty(
        "47E1",
        `${wrongLeader} takes the card back with no penalty, and ${leader} leads. ${side} may not accept the lead.`,
      );
    case "face-down":
      return noPenalty(
        "41A",
        `${wrongLeader} takes the card back unseen, with no penalty, and ${leader} leads.`,
      );
    case "declaring-side":
      return noPenalty(
        ["54E", "24D"],
        `The card goes back into its hand with no penalty, and ${leader} leads.`,
      );
  }
}

export const openingLeadOutOfTurn: Procedure = {
  kind: "opening-lead-out-of-turn",
  title: "Opening lead out of turn",
  says: ["The wrong person made the opening lead", "It was my lead, but my partner led first"],
  laws: "54",
  run,
};
