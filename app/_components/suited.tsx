import type { ReactNode } from "react";

const COLORS: Record<string, string> = {
  "♠": "text-spade",
  "♥": "text-heart",
  "♦": "text-diamond",
  "♣": "text-club",
};

/** Text with its suit symbols in their colors. */
export function Suited({ children }: { children: string }): ReactNode {
  return children.split(/([♠♥♦♣])/).map((part, index) =>
    index % 2 === 1 ? (
      <span key={index} className={`${COLORS[part]} [font-variant-emoji:text]`}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}
