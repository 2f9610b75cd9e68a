/** Laws 74 and 91: rudeness and other bad behavior. The whole call is for directors only. */
import { SEAT_NAMES, SEATS, SIDE_NAMES, sideOf } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { sideAbout } from "./parts/board";
import { conclude } from "./parts/hand-over";
import { askPenalty } from "./parts/penalty";

const BREACHES = {
  rude: ["Rudeness to partner or an opponent", "74A"],
  comments: ["Unwanted comments, lessons or gloating", "74B2"],
  director: ["Arguing with the director, or calling rudely", "74B5"],
  manner: ["Staring, snapping cards or other off-putting habits", "74C"],
  other: ["Something else that spoiled the game for others", "74A2"],
} as const;

function run(ask: Inquiry): Outcome {
  const about = sideAbout(ask);
  const player = ask.seat("player", {
    question: "Whose behavior is it?",
    seats: SEATS.filter((seat) => !about || sideOf(seat) === about),
    script: [
      "Let's stop for a moment. I will hear each of you in turn, and then we will get on with the game.",
    ],
  });
  const name = SEAT_NAMES[player];
  const keys = Object.keys(BREACHES) as (keyof typeof BREACHES)[];
  const options = keys.map((value) => ({ value, label: BREACHES[value][0] }));
  const [breach, law] =
    BREACHES[ask.choice("breach", { question: "What kind of behavior?", options, private: true })];
  ask.text("note", {
    question: "What was said or done?",
    help: "Only directors and managers can read this. Write what you saw and were told.",
    optional: true,
    private: true,
  });
  ask.rule(law, `The complaint: ${breach.toLowerCase()}.`);

  const action = ask.choice("action", {
    question: "What do you do?",
    role: "judgment",
    laws: ["91"],
    help: "Speak to the player away from the table. Follow the club's own policy, if it has one.",
    options: [
      { value: "note", label: "Only keep a note" },
      { value: "warning", label: "Give a warning" },
      {
        value: "penalty",
        label: "Give a disciplinary penalty",
        detail: "It comes off the pair's total.",
      },
      {
        value: "suspend-part",
        label: "Suspend the player for a while, or seat a substitute",
        detail: "The pair or team plays on, and is still ranked.",
      },
      {
        value: "suspend",
        label: "Suspend the player for the rest of this game",
        detail: "The pair or team takes no place and no masterpoints.",
      },
      {
        value: "disqualify",
        label: "Disqualify the pair or team",
        detail: "They take no place and no masterpoints. This needs the club's approval.",
      },
    ],
  });
  if (action === "note") return conclude(ask, "81C", "A note is kept, and no action is taken.");
  if (action === "warning")
    return conclude(ask, "91A", `${name} is warned, and can be penalized if it happens again.`);
  if (action === "penalty") return { summary: askPenalty(ask, sideOf(player), "91A") };

  const disqualified =
    action === "disqualify" &&
    ask.yesNo("approved", {
      question: "Has the club's manager approved?",
      laws: ["91B"],
      yes: "Yes, disqualify them",
      no: "No, suspend the player for now",
    });
  const side = SIDE_NAMES[sideOf(player)];
  const part = action === "suspend-part";
  const law91 = disqualified ? "91B" : "91A";
  const finding = disqualified
    ? `${name} and partner are disqualified, with the club's approval.`
    : `${name} is suspended ${part ? "for part of" : "from"} this game. An appeals committee cannot overturn that.`;
  const ranking = part ? "" : ` ${side} are not ranked.`;
  const outcome = conclude(ask, law91, finding + ranking);
  if (!part) {
    const reason = disqualified ? "disqualified" : "suspended";
    ask.adjust({ kind: "unranked", side: sideOf(player), reason });
    ask.rule([], "The boards they have played still count for their opponents.");
  }
  ask.rule(
    "12C2a",
    "Unless a substitute plays, each opponent who loses a board gets average-plus for it.",
  );
  return { ...outcome, grounds: [law91] };
}

export const conduct: Procedure = {
  kind: "conduct",
  title: "Conduct",
  says: ["He was rude to me", "She keeps criticizing her partner", "They won't stop arguing"],
  laws: "74, 91",
  private: true,
  run,
};
