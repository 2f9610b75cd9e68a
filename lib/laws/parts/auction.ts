/** Questions answered on the bidding box. */
import {
  type Auction,
  type AuctionCall,
  faultyCalls,
  parseCall,
  showCall,
} from "@/lib/bridge/auction";
import { dealerOf } from "@/lib/bridge/board";
import { type Seat, SEAT_NAMES } from "@/lib/bridge/seat";
import type { Inquiry, Prompt } from "../engine/inquiry";
import { fromText, readWhole } from "../engine/read";

/** Every bid doubled and redoubled, with two passes after each call. */
const LONGEST_AUCTION = 319;

const readCall = fromText(parseCall);

/** From `board` by Law 2, unless `dealer` is given. */
function askDealer({ top }: Inquiry): Seat {
  const board = readWhole(top.peek("board"), 1, Infinity);
  if (board !== null && !top.has("dealer")) return dealerOf(board);
  return top.seat("dealer", { question: "Who is the dealer?" });
}

/** Takes a list of calls, or one line such as `1S P 2H`. */
function readCalls(raw: unknown): AuctionCall[] | null {
  const given: unknown = typeof raw === "string" ? raw.split(/[\s,-]+/).filter(Boolean) : raw;
  if (!Array.isArray(given) || given.length > LONGEST_AUCTION) return null;
  const calls = given.map(readCall).filter((call) => call !== null);
  return calls.length === given.length ? calls : null;
}

/** An auction made in turn. The only fault it may hold is an insufficient bid. */
export function askAuction(ask: Inquiry, prompt: Prompt<AuctionCall[]>): Auction {
  const dealer = askDealer(ask);
  const calls = ask.value("auction", prompt, {
    input: { kind: "auction", dealer },
    expected: "a list of calls such as 1S, 3NT, P, X or XX",
    read: readCalls,
    show: (made) => made.map(showCall).join(", ") || "No calls",
  });
  const auction = { dealer, calls };
  for (const { seat, call, fault, index } of faultyCalls(auction)) {
    const which = `Call ${index + 1}, ${SEAT_NAMES[seat]}'s ${showCall(call)},`;
    if (fault === "after-final-pass") ask.reject(`${which} comes after the final pass.`, "auction");
    if (fault === "inadmissible") {
      ask.reject(
        `${which} is not allowed there. If it was really made, rule on it first as an inadmissible double.`,
        "auction",
      );
    }
  }
  return auction;
}

export function askCall(
  ask: Inquiry,
  fact: string,
  { auction, seat, ...prompt }: Prompt<AuctionCall> & { auction: Auction; seat: Seat },
): AuctionCall {
  return ask.value(fact, prompt, {
    input: { kind: "call", dealer: auction.dealer, auction: auction.calls, seat },
    expected: "a call such as 2H, 3NT, P, X or XX",
    read: readCall,
    show: showCall,
  });
}

/** A call as it reads inside a sentence: `2♥`, `pass`, `double`. */
export function nameCall(call: AuctionCall): string {
  return showCall(call).replace(/^[A-Z]/, (letter) => letter.toLowerCase());
}
