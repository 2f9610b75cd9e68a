/** Answers made of suits, cards and contracts. */
import { type ReactNode, useState } from "react";
import { RANKS, type Suit, SUIT_NAMES, SUIT_SYMBOLS, SUITS } from "@/lib/bridge/card";
import {
  type Contract,
  LEVELS,
  parseContract,
  showContract,
  STRAIN_NAMES,
  STRAIN_SYMBOLS,
  STRAINS,
  writeContract,
} from "@/lib/bridge/contract";
import { Suited } from "../suited";
import { type AnswerProps, soFar } from "./answer-props";

export function suitOptions(suits: readonly Suit[]): { value: Suit; label: string }[] {
  return suits.map((suit) => ({ value: suit, label: `${SUIT_SYMBOLS[suit]} ${SUIT_NAMES[suit]}` }));
}

interface RowProps<Value> {
  label: string;
  options: { value: Value; text: string; name?: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function Row<Value>({ label, options, value, onChange }: RowProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex gap-1">
      {options.map((option) => (
        <button
          key={option.text}
          type="button"
          aria-label={option.name}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className={`btn min-h-14 flex-1 px-0 ${option.text.length > 2 ? "text-sm" : "text-xl"}`}
        >
          {option.value === value ? option.text : <Suited>{option.text}</Suited>}
        </button>
      ))}
    </div>
  );
}

export function CardPicker({ onAnswer }: AnswerProps<"card">): ReactNode {
  const [suit, setSuit] = useState<Suit>();
  const suits = SUITS.map((value) => ({
    value,
    text: SUIT_SYMBOLS[value],
    name: SUIT_NAMES[value],
  }));
  return (
    <div className="space-y-3">
      <Row label="Suit" options={suits} value={suit} onChange={setSuit} />
      <div role="group" aria-label="Rank" className="grid grid-cols-5 gap-1">
        {RANKS.map((rank) => (
          <button
            key={rank}
            type="button"
            disabled={!suit}
            onClick={() => onAnswer(`${suit}${rank}`)}
            className="btn min-h-14 px-0 text-xl"
          >
            {rank.replace("T", "10")}
          </button>
        ))}
      </div>
    </div>
  );
}

export function ContractPicker({ earlier, onAnswer, ...rest }: AnswerProps<"contract">): ReactNode {
  const before = typeof earlier === "string" ? parseContract(earlier) : null;
  const [parts, setParts] = soFar<Partial<Contract>>(rest, before ?? {});
  const { level, strain, risk = "" } = parts;
  const contract = level && strain && { level, strain, risk };
  return (
    <div className="space-y-3">
      <Row
        label="Level"
        options={LEVELS.map((value) => ({ value, text: String(value) }))}
        value={level}
        onChange={(value) => setParts({ ...parts, level: value })}
      />
      <Row
        label="Strain"
        options={STRAINS.map((value) => ({
          value,
          text: STRAIN_SYMBOLS[value],
          name: STRAIN_NAMES[value],
        }))}
        value={strain}
        onChange={(value) => setParts({ ...parts, strain: value })}
      />
      <Row<Contract["risk"]>
        label="Doubled or not"
        options={[
          { value: "", text: "Undoubled" },
          { value: "X", text: "Doubled" },
          { value: "XX", text: "Redoubled" },
        ]}
        value={risk}
        onChange={(value) => setParts({ ...parts, risk: value })}
      />
      <button
        type="button"
        disabled={!contract}
        onClick={() => contract && onAnswer(writeContract(contract))}
        className="btn btn-primary w-full"
      >
        {contract ? `Continue with ${showContract(contract)}` : "Continue"}
      </button>
    </div>
  );
}
