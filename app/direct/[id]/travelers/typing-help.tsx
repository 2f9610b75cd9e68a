import type { ReactNode } from "react";

const HELP: [keys: string, meaning: string][] = [
  ["4SN+1", "4♠ by North, one over. Use = for just made"],
  ["3nxw-2", "3NT doubled by West, down two"],
  ["420, -50", "A score; minus is to East-West. 42 means 420"],
  ['"', "The same as the line above"],
  ["pass", "Passed out"],
  ["np, late", "Not played; to be played later"],
  ["clear", "Empties the line"],
  ["Enter, ↓ ↑", "Saves and moves"],
  ["PgDn, PgUp", "Next and previous board"],
  ["b12", "Goes to board 12"],
];

export function TypingHelp(): ReactNode {
  return (
    <dl aria-label="What to type" className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-xs">
      {HELP.map(([keys, meaning]) => (
        <div key={keys} className="contents">
          <dt className="font-semibold whitespace-nowrap">{keys}</dt>
          <dd className="text-muted">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
