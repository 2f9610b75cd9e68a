"use client";
/** The bidding box and the auction diagram. It takes illegal calls, since those are the point. */
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import {
  type Auction,
  type Bid,
  BIDS,
  type AuctionCall,
  faultyCalls,
  isBid,
  isFinished,
  isSufficient,
  lastBid,
  levelOf,
  nextCaller,
  parseCall,
  showCall,
  strainOf,
} from "@/lib/bridge/auction";
import { STRAIN_NAMES } from "@/lib/bridge/contract";
import { type Seat, SEAT_NAMES, seatAfter } from "@/lib/bridge/seat";
import { Suited } from "../suited";
import { type Begun, soFar } from "./answer-props";

const COLUMNS = [0, 1, 2, 3];

function readCalls(calls: readonly string[]): AuctionCall[] {
  return calls.map(parseCall).filter((call) => call !== null);
}

function spoken(call: AuctionCall): string {
  return isBid(call) ? `${levelOf(call)} ${STRAIN_NAMES[strainOf(call)]}` : showCall(call);
}

interface AuctionTableProps {
  dealer: Seat;
  calls: readonly string[];
  /** The position of the call in question. */
  marked?: number;
  /** Shows where the next call will go, and keeps room so the keys below do not move. */
  open?: boolean;
}

export function AuctionTable({ dealer, calls, marked, open }: AuctionTableProps): ReactNode {
  const made = readCalls(calls);
  const rows = Math.max(open ? 2 : 1, Math.ceil((made.length + (open ? 1 : 0)) / 4));

  function cell(index: number): ReactNode {
    const call = made[index];
    if (!call) {
      const isNext = open && index === made.length;
      return isNext && <span className="block rounded-md border border-dashed border-edge">?</span>;
    }
    const tone = index === marked ? "border-warn bg-warn-soft" : "border-transparent";
    return (
      <span className={`block rounded-md border-2 font-semibold ${tone}`}>
        <Suited>{call === "X" || call === "XX" ? call : showCall(call)}</Suited>
        {index === marked && <span className="sr-only"> (the call in question)</span>}
      </span>
    );
  }

  return (
    <div className="w-full max-w-md rounded-xl border border-line bg-surface p-1.5">
      <table aria-label="The auction" className="w-full table-fixed text-center">
        <thead className="text-sm text-muted">
          <tr className="border-b border-line">
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className="font-semibold">
                {SEAT_NAMES[seatAfter(dealer, column)]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rows }, (_, row) => (
            <tr key={row}>
              {COLUMNS.map((column) => (
                <td key={column} className="h-9 px-1">
                  {cell(row * 4 + column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface BiddingBoxProps {
  /** Bids that do not beat this one are shaded, but can still be tapped. */
  over: Bid | null;
  disabled?: boolean;
  onCall: (call: AuctionCall) => void;
}

function BiddingBox({ over, disabled, onCall }: BiddingBoxProps): ReactNode {
  const key = (call: AuctionCall): ReactNode => {
    const tooLow = isBid(call) && !isSufficient(call, over);
    return (
      <button
        key={call}
        type="button"
        aria-label={spoken(call)}
        disabled={disabled}
        onClick={() => onCall(call)}
        className={`btn gap-0 px-0 ${tooLow ? "border-dashed bg-sunken font-normal" : ""}`}
      >
        <Suited>{showCall(call)}</Suited>
      </button>
    );
  };
  return (
    <div role="group" aria-label="Bidding box" className="max-w-md touch-manipulation space-y-1">
      <div className="grid grid-cols-3 gap-1">{(["P", "X", "XX"] as const).map(key)}</div>
      <div className="grid grid-cols-5 gap-1">{BIDS.map(key)}</div>
    </div>
  );
}

function progress(auction: Auction): string {
  const last = faultyCalls(auction).at(-1);
  if (last) {
    const fault = last.fault === "insufficient" ? "insufficient" : "not allowed";
    return `${SEAT_NAMES[last.seat]}'s ${showCall(last.call)} is ${fault}.`;
  }
  return isFinished(auction)
    ? "The auction is over."
    : `${SEAT_NAMES[nextCaller(auction)]} is next.`;
}

interface AuctionInputProps extends Begun {
  dealer: Seat;
  initial?: readonly string[];
  onAnswer: (calls: string[]) => void;
}

export function AuctionInput({
  dealer,
  initial = [],
  onAnswer,
  ...rest
}: AuctionInputProps): ReactNode {
  const [calls, setCalls] = soFar(rest, readCalls(initial));
  const auction = { dealer, calls };
  return (
    <div className="max-w-md space-y-2">
      <AuctionTable {...auction} marked={faultyCalls(auction).at(-1)?.index} open />
      <BiddingBox
        over={lastBid(auction)}
        disabled={isFinished(auction)}
        onCall={(call) => setCalls([...calls, call])}
      />
      <div className="sticky bottom-0 space-y-1 border-t border-line bg-paper pt-1 pb-2">
        <p aria-live="polite" className="text-center font-semibold">
          <Suited>{progress(auction)}</Suited>
        </p>
        <div className="flex gap-2">
          <button
            type="button"
            className="btn px-3"
            disabled={calls.length === 0}
            onClick={() => setCalls(calls.slice(0, -1))}
          >
            <Undo2 aria-hidden /> Undo
          </button>
          <button type="button" className="btn btn-primary flex-1" onClick={() => onAnswer(calls)}>
            {calls.length === 0 ? "No calls yet" : "That's every call"}
          </button>
        </div>
      </div>
    </div>
  );
}

interface CallInputProps {
  dealer: Seat;
  auction: readonly string[];
  seat: Seat;
  onAnswer: (call: string) => void;
}

export function CallInput({ dealer, auction, seat, onAnswer }: CallInputProps): ReactNode {
  const before = { dealer, calls: readCalls(auction) };
  const inTurn = nextCaller(before) === seat;
  return (
    <div className="space-y-2">
      {(inTurn || before.calls.length > 0) && <AuctionTable {...before} open={inTurn} />}
      <BiddingBox over={lastBid(before)} onCall={onAnswer} />
    </div>
  );
}
