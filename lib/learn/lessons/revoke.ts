import type { Lesson } from "../lesson";
import { REVOKE_EXERCISES } from "./revoke-exercises";

export const revokeLesson: Lesson = {
  slug: "revoke",
  title: "The revoke",
  summary: "You had a heart, and you didn't play it. What happens now?",
  sections: [
    {
      heading: "Speak up at once",
      paragraphs: [
        "You revoke when you could follow suit and don't. Everyone does it sooner or later, usually because a card was hiding behind another. If you notice, say so and call the director. What it costs depends on how soon you speak.",
      ],
    },
    {
      heading: "When it is established",
      paragraphs: [
        "A revoke is established when your side moves on: you or your partner play to the next trick, name a card for it, claim or concede. Nothing the opponents do can establish it, even leading to the next trick.",
        "Until then it must be corrected. You take the card back and follow suit. That is free for declarer. A defender's card stays on the table as a major penalty card, because partner has seen it.",
        "After that the card stays as played. You finish the hand, and the director puts things right at the end.",
      ],
    },
    {
      heading: "How many tricks move",
      paragraphs: [
        "Look only at the revoke trick and those after it. Tricks won earlier are safe.",
      ],
      points: [
        "You won the revoke trick yourself, by trumping: you give up that trick, and one more if your side wins any later.",
        "You did not win it, but partner did or your side wins a later one: you give up one trick.",
        "Your side wins nothing from the revoke on: you give up nothing.",
      ],
      figure: {
        kind: "tricks",
        offender: "W",
        trick: 6,
        wonBy: "W",
        laterTricks: 2,
        transferred: 2,
      },
    },
    {
      heading: "Why that is fair",
      paragraphs: [
        "A revoke gives everyone a false count of the hand, and it is hard to say afterward how the play would have gone. A fixed transfer settles most cases in a few seconds, and is the same for every player at every table.",
        "Sometimes it costs you a trick that the revoke never gained. That is the price of a rule that needs no argument, and a reason to take care. It never reaches back to tricks you won before the mistake, and the director may not waive it for seeming harsh.",
      ],
    },
    {
      heading: "Penalty and redress",
      paragraphs: [
        "The transfer is the least that the other side gets. If they are still worse off than with no revoke, the director gives them the result they would have had.",
        "Say your revoke cuts declarer off from four winners in dummy, and one trick moves. Declarer gets all four back. That redress takes the place of the transfer, so it is four tricks and not five.",
      ],
    },
  ],
  myths: [
    {
      said: "Caught in time, it costs nothing.",
      truth: "For a defender it costs a major penalty card.",
      law: "62B1",
    },
    {
      said: "Dummy can't revoke.",
      truth: "Dummy can. No trick moves automatically, but any damage is repaired.",
      law: "64B3",
    },
    {
      said: "There's no revoke at trick twelve.",
      truth: "There is. It is corrected, the last two tricks are replayed, and no trick moves.",
      law: "62D",
    },
    {
      said: "Penalty tricks can't make a contract.",
      truth:
        "They count like any others. Only a contract that was already beaten before the revoke stays beaten.",
      law: "64A",
    },
    {
      said: "You can't lose the ace of trumps.",
      truth: "You can, if it takes its trick after your side's revoke.",
      law: "64A",
    },
    {
      said: "I lost that trick and we won no more, so nothing moves.",
      truth: "If your partner won the revoke trick, one trick still moves.",
      law: "64A2",
    },
    {
      said: "Declarer revoked and dummy won it, so that's two.",
      truth: "It is one. Here declarer and dummy count as different players.",
      law: "64A2",
    },
    {
      said: "You later won with the card you should have played, so that's two.",
      truth: "That rule was dropped in 2007.",
      law: "64A2",
    },
    {
      said: "We get our tricks back, and the penalty on top.",
      truth: "You get whichever is better for you, but not both.",
      law: "64C1",
    },
    {
      said: "It isn't established until we play another card.",
      truth:
        "Naming a card, claiming or conceding does it too. So does agreeing to a claim and moving on.",
      law: "63A",
    },
    {
      said: "Once it's corrected, everyone can change their card.",
      truth:
        "The opponents can. The revoker's partner can only if the opponent who played just before does.",
      law: "62C",
    },
  ],
  exercises: REVOKE_EXERCISES,
};
