import type { ReactNode } from "react";
import type { Figure } from "@/lib/laws/engine/step";
import { AuctionTable } from "./bidding-box";
import { TricksPicture } from "./tricks-picture";

export function FigureView({ figure }: { figure: Figure }): ReactNode {
  if (figure.kind === "tricks") return <TricksPicture figure={figure} />;
  return <AuctionTable dealer={figure.dealer} calls={figure.calls} marked={figure.marked} />;
}
