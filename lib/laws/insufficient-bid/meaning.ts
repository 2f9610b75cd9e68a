/** Laws 27B1a and 23A: the two judgments on a replacement, with help for the kind of bid it was. */
import {
  type Bid,
  type AuctionCall,
  isBid,
  lowestSufficientBid,
  showCall,
  strainOf,
} from "@/lib/bridge/auction";
import { STRAIN_NAMES } from "@/lib/bridge/contract";
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry } from "../engine/inquiry";
import { nameCall } from "../parts/auction";
import { namesAround } from "../parts/names";
import { askComparable } from "../parts/withdrawn-call";

export type Meaning = "natural" | "transfer" | "two-suits" | "no-suit" | "none";

export interface Replacing {
  bid: Bid;
  /** The bid that it failed to beat. */
  over: Bid;
  meaning: Meaning;
}

/** Asked away from the table, and never announced: partner is not entitled to hear it. */
export function askMeaning(ask: Inquiry, offender: Seat, bid: Bid): Meaning {
  const { name } = namesAround(offender);
  return ask.choice("meaning", {
    question: `What could ${showCall(bid)} have shown?`,
    role: "judgment",
    laws: ["27B1a", "23A"],
    help: `Still away from the table, ask what ${name} thought the auction was. Do not repeat the answer at the table.`,
    options: [
      { value: "natural", label: `Natural: ${STRAIN_NAMES[strainOf(bid)]}` },
      { value: "transfer", label: "A different suit", detail: "Such as a transfer." },
      {
        value: "two-suits",
        label: "Two suits",
        detail: "Such as Michaels or the unusual notrump.",
      },
      {
        value: "no-suit",
        label: "No particular suit",
        detail: "Such as Stayman, Blackwood, a strong 2♣ or a waiting 2♦.",
      },
      { value: "none", label: "Nothing that anyone could work out" },
    ],
    ordinary: "natural",
  });
}

/** What the director can tell the offender in private before the choice is made. */
export function freeReplacements({ bid, over, meaning }: Replacing): string {
  const lowest = lowestSufficientBid(strainOf(bid), over);
  const strain = STRAIN_NAMES[strainOf(bid)];
  switch (meaning) {
    case "natural":
      return lowest
        ? `${showCall(lowest)} carries no penalty if it would also show ${strain}. Nor does any comparable call.`
        : `No bid in ${strain} is high enough, so only a comparable call is likely to avoid the penalty.`;
    case "transfer":
      return "The cheapest bid that shows the same suit carries no penalty, whichever suit it names. Nor does any comparable call.";
    case "two-suits":
      return "The cheapest bid that shows both of the same suits carries no penalty. Nor does any comparable call.";
    case "no-suit":
      return "The bid showed no suit, so only a comparable call avoids the penalty: one that asks the same question or gives the same message.";
    case "none":
      return "A bid with no meaning gave nothing away, so the usual ruling is that any call is comparable.";
  }
}

function makingGoodHelp({ bid, over, meaning }: Replacing, call: Bid): string {
  if (meaning === "transfer") {
    return "Go by the suit shown, not the suit named. A 2♦ transfer is made good by the cheapest bid that shows hearts, which may be 2♥.";
  }
  if (meaning === "two-suits") {
    return "It must show both suits. Michaels is not made good by a bid that shows only one of them.";
  }
  const lowest = lowestSufficientBid(strainOf(bid), over);
  const strain = STRAIN_NAMES[strainOf(bid)];
  return call === lowest
    ? `${showCall(call)} is the cheapest bid in ${strain}. Say yes, unless this pair plays it as artificial here.`
    : `${showCall(call)} is not the cheapest bid in ${strain}. Say no, unless it is this pair's cheapest way to show ${strain} here.`;
}

/** Law 27B1a. Only a bid can make good, and only one that specified a suit or notrump. */
export function askMakesGood(ask: Inquiry, replacing: Replacing, call: AuctionCall): boolean {
  const { bid, meaning } = replacing;
  if (!isBid(call)) return false;
  if ((meaning === "no-suit" || meaning === "none") && !ask.has("makesGood")) return false;
  const same = meaning === "two-suits" ? "the same two suits" : "the same suit";
  const shows =
    meaning === "natural" ? STRAIN_NAMES[strainOf(bid)] : `${same} as ${showCall(bid)} did`;
  return ask.yesNo("makesGood", {
    question: `Is ${showCall(call)} the cheapest bid that shows ${shows}?`,
    role: "judgment",
    laws: ["27B1a"],
    help: [makingGoodHelp(replacing, call), "A difference in strength does not matter here."],
  });
}

const EXAMPLES: Record<Meaning, string> = {
  natural:
    "A negative double that promises hearts is comparable to a 1♥ response. A takeout double is not comparable to a 1♥ opening, and a pass seldom is.",
  transfer:
    "A transfer at a higher level, or any other call that promises the same suit, is comparable.",
  "two-suits":
    "A call that shows only one of the two suits is not comparable: partner would know of the other.",
  "no-suit":
    "Stayman 3♣ is comparable to Stayman 2♣. A pass that shows a weak hand is comparable to a negative 2♦.",
  none: "With no meaning to give away, the usual ruling is yes, even for a double.",
};

export function askReplacementComparable(
  ask: Inquiry,
  replacing: Replacing,
  call: AuctionCall,
): boolean {
  const replacement = isBid(call) ? nameCall(call) : `the ${nameCall(call)}`;
  const question = `Is ${replacement} comparable to ${showCall(replacing.bid)}?`;
  return askComparable(ask, question, [EXAMPLES[replacing.meaning]]);
}
