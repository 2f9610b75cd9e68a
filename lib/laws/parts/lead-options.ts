/** Laws 50D2 and 51B: declarer's choices when the partner of a player with a penalty card leads. */
import { type Suit, SUIT_NAMES } from "@/lib/bridge/card";
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import type { Option } from "../engine/step";
import { aCardOf, listSuits, namesAround } from "./names";

export type LeadOption = "require" | "forbid" | "leave";

/** One defender's major penalty cards. */
export interface PenaltyCards {
  offender: Seat;
  suits: [Suit, ...Suit[]];
  several: boolean;
}

export interface LeadRuling {
  summary: string;
  requiredSuit: Suit | null;
  forbiddenSuits: Suit[];
  /** Whether any penalty card is still on the table. */
  penaltyCard: boolean;
}

export function leadOptions({ offender, suits, several }: PenaltyCards): Option<LeadOption>[] {
  const { name, partner } = namesAround(offender);
  const one = suits.length === 1;
  const pickUp = `${name} picks up ${several ? "the penalty cards in that suit" : "the card"}.`;
  return [
    {
      value: "require",
      label: `Require ${partner} to lead ${one ? aCardOf(suits[0]) : "one of those suits"}`,
      detail: pickUp,
    },
    {
      value: "forbid",
      label: `Forbid ${partner} to lead ${one ? aCardOf(suits[0]) : "one or more of those suits"}`,
      detail: `The ban lasts while ${partner} keeps the lead. ${pickUp}`,
    },
    {
      value: "leave",
      label: `Let ${partner} lead anything`,
      detail: `${name} must play ${several ? "a penalty card" : "the card"} at the first legal chance. Until then, declarer has this choice whenever ${partner} is on lead.`,
    },
  ];
}

/** The options as numbered lines to read out. */
export function readOut(options: readonly Option[]): string[] {
  return options.map(({ label, detail = "" }, index) => `${index + 1}. ${label}. ${detail}`.trim());
}

function askForbidden(ask: Inquiry, suits: Suit[]): Suit[] {
  const question = "Which suits does declarer forbid?";
  const chosen = ask.suits("forbiddenSuits", { question, role: "choice", suits });
  return chosen.length > 0
    ? chosen
    : ask.reject("Declarer must name at least one suit to forbid.", "forbiddenSuits");
}

export function applyLeadOption(ask: Inquiry, cards: PenaltyCards, option: LeadOption): LeadRuling {
  const { offender, suits, several } = cards;
  const { name, partner } = namesAround(offender);
  const one = suits.length === 1;
  const law = (single: string, oneSuit: string, twoSuits: string): string =>
    several ? (one ? oneSuit : twoSuits) : single;

  if (option === "leave") {
    const summary = `${partner} may lead anything, and ${name}'s penalty ${several ? "cards stay" : "card stays"} on the table.`;
    ask.rule(
      law("50D2b", "50D2b", "51B2c"),
      `${summary} ${several ? "One" : "It"} must be played at the first legal chance. Until then, ${partner} must wait for declarer's choice before every lead.`,
    );
    return { summary, requiredSuit: null, forbiddenSuits: [], penaltyCard: true };
  }

  let named: Suit[] = suits;
  if (!one && option === "forbid") named = askForbidden(ask, suits);
  if (!one && option === "require") {
    named = [
      ask.suit("requiredSuit", {
        question: "Which suit does declarer require?",
        role: "choice",
        suits,
      }),
    ];
  }
  const [first = suits[0]] = named;
  const required = option === "require";
  const summary = required
    ? `${partner} must lead ${aCardOf(first)}.`
    : `${partner} may not lead ${listSuits(named)} for as long as ${partner} keeps the lead.`;
  const pickedUp = several ? `every penalty card in ${listSuits(named, "and")}` : "the card";
  ask.rule(
    required ? law("50D2a", "51B1a", "51B2a") : law("50D2a", "51B1b", "51B2b"),
    `${summary} ${name} picks up ${pickedUp}.`,
  );
  ask.rule(
    "59",
    `With ${required ? `no ${SUIT_NAMES[first]}` : "nothing else to lead"}, ${partner} may lead any card.`,
  );
  ask.rule("50E2", `${partner} may not make use of having seen what was picked up.`);
  return {
    summary,
    requiredSuit: required ? first : null,
    forbiddenSuits: required ? [] : named,
    penaltyCard: named.length < suits.length,
  };
}

export function offerLeadOptions(ask: Inquiry, cards: PenaltyCards): LeadRuling {
  const { partner } = namesAround(cards.offender);
  const options = leadOptions(cards);
  const option = ask.choice("option", {
    question: "What does declarer choose?",
    role: "choice",
    laws: [cards.several ? "51B" : "50D2"],
    script: [
      `${partner}, please wait before you lead. Declarer, you have three choices, and dummy may not help.`,
      ...readOut(options),
    ],
    options: options.map(({ value, label }) => ({ value, label })),
  });
  return applyLeadOption(ask, cards, option);
}

/** Law 50D, for when the offender's partner is not on lead just now. */
export function explainMajorPenalty(ask: Inquiry, offender: Seat, several: boolean = false): void {
  const { name, partner } = namesAround(offender);
  ask.rule(
    several ? ["50D1", "51A"] : "50D1",
    several
      ? `${name} must play a penalty card at the first legal chance, and declarer picks which if more than one is legal. Following suit comes first.`
      : `${name} must play it at the first legal chance, whether leading, following, discarding or trumping. Following suit comes first.`,
  );
  ask.rule(
    "50D2",
    `If ${partner} gets the lead before then, ${partner} must wait: declarer may require or forbid the suit. Call the director back for that.`,
  );
}

/** Law 50C. */
export function explainMinorPenalty(ask: Inquiry, offender: Seat): void {
  const { name, partner } = namesAround(offender);
  ask.rule(
    "50C",
    `${name} must play it before any other card of that suit below the ten, but may play an honor or another suit. ${partner} may lead anything.`,
  );
}

export function askPenaltyCards(ask: Inquiry, offender: Seat, several: boolean): PenaltyCards {
  const [first, ...rest] = several
    ? ask.suits("suits", { question: "Which suits are the penalty cards in?" })
    : [ask.suit("suit", { question: "Which suit is the penalty card?" })];
  if (!first) return ask.reject("The penalty cards must be in at least one suit.", "suits");
  return { offender, suits: [first, ...rest], several };
}
