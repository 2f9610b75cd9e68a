/** The large buttons that a result is tapped in with. */
import { type ReactNode, useState } from "react";
import { Suited } from "@/app/_components/suited";
import { type Card, RANKS, type Suit, SUIT_NAMES, SUIT_SYMBOLS, SUITS } from "@/lib/bridge/card";
import {
  type Contract,
  LEVELS,
  STRAIN_NAMES,
  STRAIN_SYMBOLS,
  STRAINS,
  tricksNeeded,
} from "@/lib/bridge/contract";
import { countTricks } from "@/lib/bridge/result";
import { SEAT_NAMES, SEATS } from "@/lib/bridge/seat";
import type { Bid } from "@/lib/device/board-draft";

function Keys({
  label,
  columns,
  children,
}: {
  label: string;
  columns: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold text-muted">{label}</legend>
      <div
        className={`grid gap-2 *:min-h-14 *:px-0 [&_[aria-pressed=true]_span]:text-inherit ${columns}`}
      >
        {children}
      </div>
    </fieldset>
  );
}

interface ContractPadProps {
  bid: Bid;
  onChange: (bid: Bid) => void;
  onPassOut: () => void;
}

export function ContractPad({ bid, onChange, onPassOut }: ContractPadProps): ReactNode {
  return (
    <>
      <Keys label="Level" columns="grid-cols-4">
        {LEVELS.map((level) => (
          <button
            key={level}
            className="btn text-2xl"
            aria-pressed={bid.level === level}
            onClick={() => onChange({ ...bid, level })}
          >
            {level}
          </button>
        ))}
        <button className="btn py-0 text-sm leading-tight" onClick={onPassOut}>
          Passed out
        </button>
      </Keys>
      <Keys label="Suit or notrump" columns="grid-cols-5">
        {STRAINS.map((strain) => (
          <button
            key={strain}
            className={`btn ${strain === "NT" ? "text-xl" : "text-3xl"}`}
            aria-label={strain === "NT" ? "NT" : STRAIN_NAMES[strain]}
            aria-pressed={bid.strain === strain}
            onClick={() => onChange({ ...bid, strain })}
          >
            <Suited>{STRAIN_SYMBOLS[strain]}</Suited>
          </button>
        ))}
      </Keys>
      <Keys label="If it was doubled" columns="grid-cols-2">
        {(["X", "XX"] as const).map((risk) => (
          <button
            key={risk}
            className="btn"
            aria-pressed={bid.risk === risk}
            onClick={() => onChange({ ...bid, risk: bid.risk === risk ? "" : risk })}
          >
            {risk === "X" ? "Doubled" : "Redoubled"}
          </button>
        ))}
      </Keys>
      <Keys label="Declarer" columns="grid-cols-4">
        {SEATS.map((declarer) => (
          <button
            key={declarer}
            className="btn"
            aria-pressed={bid.declarer === declarer}
            onClick={() => onChange({ ...bid, declarer })}
          >
            {SEAT_NAMES[declarer]}
          </button>
        ))}
      </Keys>
    </>
  );
}

export function TricksPad({
  contract,
  onPick,
}: {
  contract: Contract;
  onPick: (tricks: number) => void;
}): ReactNode {
  const needed = tricksNeeded(contract);
  const key = (tricks: number, outcome: string): ReactNode => (
    <button
      key={tricks}
      className="btn flex-col gap-0 leading-tight"
      onClick={() => onPick(tricks)}
    >
      <span className="text-lg">{outcome}</span>{" "}
      <span className="text-xs font-normal">{countTricks(tricks)}</span>
    </button>
  );
  return (
    <>
      <Keys label="Made" columns="grid-cols-4">
        {Array.from({ length: 14 - needed }, (_, over) =>
          key(needed + over, over === 0 ? "Made" : `+${over}`),
        )}
      </Keys>
      <Keys label="Down" columns="grid-cols-4">
        {Array.from({ length: needed }, (_, index) => key(needed - index - 1, `−${index + 1}`))}
      </Keys>
    </>
  );
}

export function LeadPad({ onPick }: { onPick: (card: Card) => void }): ReactNode {
  const [suit, setSuit] = useState<Suit>();
  return (
    <>
      <Keys label="The suit led" columns="grid-cols-4">
        {SUITS.map((each) => (
          <button
            key={each}
            className="btn text-3xl"
            aria-label={SUIT_NAMES[each]}
            aria-pressed={suit === each}
            onClick={() => setSuit(each)}
          >
            <Suited>{SUIT_SYMBOLS[each]}</Suited>
          </button>
        ))}
      </Keys>
      <Keys label="The card" columns="grid-cols-5">
        {RANKS.map((rank) => (
          <button
            key={rank}
            className="btn text-xl"
            disabled={!suit}
            onClick={() => suit && onPick(`${suit}${rank}`)}
          >
            {rank.replace("T", "10")}
          </button>
        ))}
      </Keys>
    </>
  );
}
