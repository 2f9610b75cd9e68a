/** A revoke on a random deal, played out twice: as it happened, and as it would have gone. */
import { type Card, showCard, suitOf, SUITS } from "@/lib/bridge/card";
import {
  type Contract,
  LEVELS,
  showContract,
  type Strain,
  writeContract,
} from "@/lib/bridge/contract";
import type { Deal } from "@/lib/bridge/deal";
import { dealCards } from "@/lib/bridge/dealer";
import { countTricks } from "@/lib/bridge/result";
import { partnerOf, type Seat, SEAT_NAMES, seatAfter, SEATS } from "@/lib/bridge/seat";
import { aCardOf, namesAround } from "@/lib/laws/parts/names";
import type { Exercise, Scene } from "../exercise";
import { FATE_OF_CARD, finalTricks, IS_ESTABLISHED, TRICKS_MOVED } from "../quizzes";
import type { Dice } from "./dice";
import { type PlayedTrick, playOut, tricksWon } from "./play";

interface Incident {
  declarer: Seat;
  contract: Contract;
  offender: Seat;
  trick: number;
  revokeTrick: PlayedTrick;
  lead: Card;
  card: Card;
  play: PlayedTrick[];
  tricksWithoutRevoke: number;
}

function bestFit(deal: Deal, declarer: Seat): Strain {
  const cards = [...deal[declarer], ...deal[partnerOf(declarer)]];
  return SUITS.find((suit) => cards.filter((card) => suitOf(card) === suit).length >= 8) ?? "NT";
}

/** Deals until declarer has a sensible contract and the chosen player is able to revoke. */
function findIncident(dice: Dice): Incident {
  for (;;) {
    const deal = dealCards(() => Uint8Array.of(dice.between(0, 255)));
    const declarer = dice.pick(SEATS);
    const strain = bestFit(deal, declarer);
    const tricksWithoutRevoke = tricksWon(playOut(deal, declarer, strain), declarer);
    const level = LEVELS[Math.min(tricksWithoutRevoke - dice.between(6, 7), 5)];
    const offender = seatAfter(declarer, dice.pick([0, 0, 1, 1, 1, 2, 3, 3, 3]));
    const trick = dice.between(1, 11);
    const play = playOut(deal, declarer, strain, { offender, trick });
    const revokeTrick = play[trick - 1];
    const lead = revokeTrick?.cards[0];
    const card = revokeTrick?.cards.find((each) => deal[offender].includes(each));
    if (!level || !revokeTrick || !lead || !card || suitOf(card) === suitOf(lead)) continue;
    if (!revokeTrick.hands[offender].some((held) => suitOf(held) === suitOf(lead))) continue;
    const contract: Contract = { level, strain, risk: "" };
    return {
      declarer,
      contract,
      offender,
      trick,
      revokeTrick,
      lead,
      card,
      play,
      tricksWithoutRevoke,
    };
  }
}

function sceneOf({ declarer, offender, trick, revokeTrick }: Incident): Scene {
  const { leader, cards, hands } = revokeTrick;
  return {
    kind: "tricks",
    declarer,
    tricks: [{ label: `Trick ${trick}`, leader, cards, marked: offender }],
    hand: { label: `${SEAT_NAMES[offender]}'s hand before the trick`, cards: hands[offender] },
  };
}

const NOTICED = {
  "in-time": "It comes to light at the end of the play.",
  "after-next-deal-call":
    "Nobody mentions it until all four players have called on the next board.",
  "after-round": "Nobody mentions it until the next round has begun.",
};

export function revokeProblem(dice: Dice): Exercise {
  const incident = findIncident(dice);
  const {
    declarer,
    contract,
    offender,
    trick,
    revokeTrick,
    lead,
    card,
    play,
    tricksWithoutRevoke,
  } = incident;
  const { name, side } = namesAround(offender);
  const { wonBy } = revokeTrick;
  const who = offender === partnerOf(declarer) ? `${name}, the dummy,` : name;
  const opening = `${SEAT_NAMES[declarer]} plays ${showContract(contract)}. At trick ${trick} the ${showCard(lead)} is led, and ${who} plays the ${showCard(card)} while holding ${aCardOf(suitOf(lead))}. ${SEAT_NAMES[wonBy]} wins the trick.`;
  const common = { title: "A revoke", scene: sceneOf(incident) };
  const board = { kind: "revoke", board: 1, contract: writeContract(contract), declarer };

  if (dice.oneIn(4)) {
    const opponentLeads = wonBy !== offender && wonBy !== partnerOf(offender);
    const since = opponentLeads
      ? `${SEAT_NAMES[wonBy]} leads to the next trick`
      : "All four cards are turned over";
    return {
      ...common,
      story: [opening, `${since}, and then you are called. Nobody else has played.`],
      facts: { ...board, revokes: [{ offender, trick, since: "nothing" }] },
      quizzes: [IS_ESTABLISHED, FATE_OF_CARD],
    };
  }

  const tricks = tricksWon(play, declarer);
  const laterTricks = tricksWon(play.slice(trick), offender);
  const noticed = dice.oneIn(5)
    ? dice.pick(["after-next-deal-call", "after-round"] as const)
    : "in-time";
  const [fewer, more] = [
    Math.min(tricks, tricksWithoutRevoke),
    Math.max(tricks, tricksWithoutRevoke),
  ];
  return {
    ...common,
    story: [
      opening,
      `${side} win ${laterTricks === 0 ? "no tricks" : countTricks(laterTricks)} after that, and ${SEAT_NAMES[declarer]} ends with ${tricks}. ${NOTICED[noticed]}`,
      `You judge that without the revoke ${SEAT_NAMES[declarer]} would have made ${tricksWithoutRevoke}.`,
    ],
    facts: {
      ...board,
      tricks,
      tricksWithoutRevoke,
      noticed,
      revokes: [{ offender, trick, since: "played", wonBy, laterTricks }],
    },
    quizzes: [TRICKS_MOVED, finalTricks(declarer, fewer - 2, more + 2)],
  };
}
