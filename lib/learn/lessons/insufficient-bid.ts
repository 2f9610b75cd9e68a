import type { Lesson } from "../lesson";
import { INSUFFICIENT_BID_EXERCISES } from "./insufficient-bid-exercises";

export const insufficientBidLesson: Lesson = {
  slug: "insufficient-bid",
  title: "The insufficient bid",
  summary: "You bid 1♥ over 1♠. Don't change it yet.",
  sections: [
    {
      heading: "Leave it, and call the director",
      paragraphs: [
        "A bid is insufficient when it does not beat the one before it. It is tempting to make it good on the spot, but the next player has a choice to make first, and a hasty replacement is one that you are stuck with.",
        "If your fingers simply pulled the wrong card, you may put it right for free, as long as partner has not called. Failing to see the last bid is not that kind of slip.",
      ],
      figure: { kind: "auction", dealer: "N", calls: ["1S", "1H"], marked: 1 },
    },
    {
      heading: "The next player may accept it",
      paragraphs: [
        "Accepting makes the bid legal, and the auction carries on from it. It can be a good idea: here South could raise to 1♠, a level lower than usual. Any call by the next player accepts it, even a pass.",
      ],
    },
    {
      heading: "Otherwise you replace it",
      paragraphs: [
        "You may make any legal call. What matters is whether your first try told partner something that the new call does not.",
      ],
      points: [
        "The cheapest bid that shows the same suit costs nothing. That is usually the same suit one level up.",
        "A comparable call costs nothing. It means much the same as your first try, or is more exact, or does the same job.",
        "Any other bid, or a pass, stands, but partner must pass for the rest of the auction.",
        "Any other double or redouble is canceled. You choose again, and partner must still pass throughout.",
      ],
    },
    {
      heading: "Why partner is silenced",
      paragraphs: [
        "If you bid 1♥ and change it to 2♦, partner knows about two suits for the price of one bid. Nobody can unlearn that, so partner takes no further part in the auction and you must guess the contract. If you guess well, you keep your score.",
        "The knowledge could help in defense too. So the first time partner is on lead, declarer may forbid one suit that you have not shown legally. The ban lasts until partner loses the lead.",
      ],
    },
    {
      heading: "After the play",
      paragraphs: [
        "A free replacement must not leave you better off. If the insufficient bid helped you to a contract that you could not otherwise have reached, the director adjusts the score. That is redress, and nobody is being accused of anything.",
      ],
    },
  ],
  myths: [
    {
      said: "Just bid the same suit one higher.",
      truth:
        "That works only if it shows the same thing. A 2♦ transfer shows hearts, Michaels shows two suits, and Stayman shows none.",
      law: "27B1a",
    },
    {
      said: "Declarer can only ban the suit I took back.",
      truth:
        "Declarer can ban any one suit that you have not shown legally, and cannot demand a lead.",
      law: "26B",
    },
    {
      said: "A slip of the fingers can always be fixed.",
      truth: "Only until partner calls.",
      law: "25A",
    },
    {
      said: "I've already changed it, so that stands.",
      truth:
        "The next player may still accept the first bid, and a double that is not comparable is canceled.",
      law: "27C",
    },
    {
      said: "My bid meant nothing, so I can call anything.",
      truth: "That is the usual ruling, but it is for the director to judge.",
      law: "23A",
    },
  ],
  exercises: INSUFFICIENT_BID_EXERCISES,
};
