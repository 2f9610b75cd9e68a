import { MoveRight, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { otherSide, SEAT_NAMES, SIDE_NAMES, sideOf } from "@/lib/bridge/seat";
import type { TricksFigure } from "@/lib/laws/engine/step";
import { type DrawnTrick, drawTricks } from "@/lib/laws/revoke/picture";

const ROW = "grid grid-cols-7 gap-1 sm:grid-cols-13";
const CARD =
  "flex h-16 flex-col items-center justify-center rounded-md border text-sm leading-tight font-semibold [print-color-adjust:exact]";
const SAFE = "border-line bg-sunken text-muted";
const MOVED = "border-accent bg-accent text-on-accent";
const REVOKE = "border-3 border-danger";

function styleOf({ part, moved }: DrawnTrick): string {
  if (part === "safe") return SAFE;
  if (part === "later") return moved ? MOVED : "border-edge bg-surface";
  return `${REVOKE} ${moved ? "bg-accent text-on-accent" : "bg-surface"}`;
}

function Key({ style, children }: { style: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-baseline gap-2">
      <span
        className={`h-4 w-3 shrink-0 translate-y-0.5 rounded-xs border [print-color-adjust:exact] ${style}`}
      />
      <span>{children}</span>
    </li>
  );
}

function Legend({ figure }: { figure: TricksFigure }): ReactNode {
  const { offender, trick = 1, wonBy, laterTricks, transferred = 0 } = figure;
  const side = sideOf(offender);
  return (
    <ul className="text-sm text-muted">
      {trick > 1 && <Key style={SAFE}>Played before the revoke: safe</Key>}
      <Key style={REVOKE}>
        {SEAT_NAMES[offender]} revoked at trick {trick}
        {wonBy && `, and ${SEAT_NAMES[wonBy]} won it`}
      </Key>
      {laterTricks !== undefined && (
        <Key style="border-edge bg-surface">
          {SIDE_NAMES[side]} won {laterTricks} of the {13 - trick} after it, in whatever order
        </Key>
      )}
      {transferred > 0 && (
        <Key style={MOVED}>
          {transferred} transferred to {SIDE_NAMES[otherSide(side)]}
        </Key>
      )}
    </ul>
  );
}

/** The thirteen tricks around a revoke. The legend says in words all that the cards show. */
export function TricksPicture({ figure }: { figure: TricksFigure }): ReactNode {
  return (
    <figure className="break-inside-avoid space-y-2 print:grid print:grid-cols-[3fr_2fr] print:gap-4 print:space-y-0">
      <div aria-hidden className={ROW}>
        {drawTricks(figure).map((trick, index) => (
          <div key={index} className={`${CARD} ${styleOf(trick)}`}>
            {(trick.part !== "later" || !trick.wonBy) && <span>{index + 1}</span>}
            {trick.part === "safe" && <ShieldCheck size={18} />}
            {trick.wonBy && <span>{trick.wonBy}</span>}
            {trick.moved && <MoveRight size={16} />}
          </div>
        ))}
      </div>
      {figure.trick !== undefined && (
        <figcaption>
          <Legend figure={figure} />
        </figcaption>
      )}
    </figure>
  );
}

/** The same thirteen cards, to tap the one on which the revoke happened. */
export function TrickPicker(props: { max: number; onAnswer: (trick: number) => void }): ReactNode {
  return (
    <div className={ROW}>
      {Array.from({ length: 13 }, (_, index) => (
        <button
          key={index}
          type="button"
          aria-label={`Trick ${index + 1}`}
          disabled={index >= props.max}
          onClick={() => props.onAnswer(index + 1)}
          className="btn h-16 rounded-md px-0 text-lg"
        >
          {index + 1}
        </button>
      ))}
    </div>
  );
}
