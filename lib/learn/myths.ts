/** Things said at every club that the Laws do not bear out. Each is also a test of the rulings. */
export interface Myth {
  saying: string;
  truth: string;
  laws: string[];
}

export const REVOKE_MYTHS: readonly Myth[] = [
  {
    saying: "We caught it in time, so it costs nothing.",
    truth:
      "No trick moves, but the card a defender takes back stays face up as a major penalty card. Only declarer and dummy get off free.",
    laws: ["62B1"],
  },
  {
    saying: "Dummy can't revoke.",
    truth:
      "It happens, often when one card hides behind another. Everyone could see those cards, so no trick moves automatically, but the director still gives back any trick it cost the defenders.",
    laws: ["64B3", "64C1"],
  },
  {
    saying: "There's no such thing as a revoke at trick twelve.",
    truth:
      "There is. The cards are put right and the last two tricks are played again, with no automatic transfer. If a defender was helped by seeing partner's card, the score is adjusted.",
    laws: ["62D1", "64B6"],
  },
  {
    saying: "Penalty tricks can't make a contract that went down.",
    truth:
      "They count like any other tricks, game and slam bonuses included. But tricks won before the revoke stay put, so a contract that was already beaten by then stays beaten.",
    laws: ["64A"],
  },
  {
    saying: "You can never lose the ace of trumps.",
    truth:
      "The Law counts tricks and ignores the cards that won them. If the ace wins the revoke trick or a later one, that trick can go.",
    laws: ["64A"],
  },
  {
    saying: "I didn't win that trick and we won none later, so we owe nothing.",
    truth: "If your partner won the revoke trick, you owe one.",
    laws: ["64A2"],
  },
  {
    saying: "Declarer revoked and dummy won the trick, so that's two tricks.",
    truth: "It is one. For this Law, a trick won in dummy was won by declarer's partner.",
    laws: ["64A2"],
  },
  {
    saying: "You won a trick later with the card you should have played, so that's a second trick.",
    truth:
      "That was so under the 1997 Laws. Now a second trick moves only if the player who revoked won the revoke trick itself.",
    laws: ["64A1", "64A2"],
  },
  {
    saying: "We get back the tricks we lost, and the penalty on top.",
    truth:
      "You get whichever is better for you. The exception is a repeated revoke in the same suit, where you keep the transfer for the first.",
    laws: ["64C1", "64C2a"],
  },
  {
    saying: "It isn't established until we play to the next trick.",
    truth:
      "Naming a card for the next trick establishes it too. So does a claim or concession by your side, or agreeing to the opponents' claim once that agreement is final.",
    laws: ["63A2", "63A3", "63A4"],
  },
  {
    saying: "Once it's corrected, everybody can change their cards.",
    truth:
      "The opponents may change cards they played after the revoke. The offender's partner may change only if the opponent just before did.",
    laws: ["62C1", "62C2"],
  },
];

export const INSUFFICIENT_BID_MYTHS: readonly Myth[] = [
  {
    saying: "Just bid the same suit one level up and all is well.",
    truth:
      "Usually, but the test is what the bid shows. A transfer 2♦ shows hearts, a Michaels cue bid over a minor shows both majors, and Stayman shows no suit at all.",
    laws: ["27B1a"],
  },
  {
    saying: "Declarer can only forbid the suit I bid by mistake.",
    truth:
      "That was so under the 2007 Laws. Now, unless the bid was made good or replaced by a comparable call, declarer may forbid any one suit you did not show in the legal auction.",
    laws: ["26B"],
  },
  {
    saying: "I pulled the wrong card, so I can always change it.",
    truth: "Only until your partner calls.",
    laws: ["25A"],
  },
  {
    saying: "I've already changed it, so the new call stands.",
    truth:
      "The next player may still accept the first bid. And a double that is not comparable is canceled, however quickly you made it.",
    laws: ["27C", "27B3"],
  },
  {
    saying: "My bid meant nothing, so any call is automatically comparable.",
    truth:
      "That is the usual ruling, even for a double, but it is not automatic. The director decides.",
    laws: ["23A", "27B1b"],
  },
];
