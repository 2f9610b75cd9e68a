import { create } from "qrcode";
import type { ReactNode } from "react";

/** Readers need this many white squares around the code, in the dark theme too. */
const MARGIN = 4;

export function QrCode({
  link,
  label,
  className,
}: {
  link: string;
  label: string;
  className?: string;
}): ReactNode {
  const { size, data } = create(link).modules;
  const squares = [...data].map((dark, index) =>
    dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : "",
  );
  const side = size + 2 * MARGIN;
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect x={-MARGIN} y={-MARGIN} width={side} height={side} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
