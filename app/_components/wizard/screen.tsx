import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { Suited } from "../suited";

interface Props {
  heading: string;
  /** Comes before the heading: what has just been found, or whose question this is. */
  above?: ReactNode;
  children: ReactNode;
}

/** One screen of the wizard. Give each a `key`, so that it starts afresh and takes the focus. */
export function Screen({ heading, above, children }: Props): ReactNode {
  const top = useRef<HTMLElement>(null);
  const tapped = useRef(false);

  useEffect(() => {
    top.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, []);

  /** The second half of a double tap on the last screen must not answer this one. */
  function dropCarriedTap(event: MouseEvent): void {
    if (event.detail <= 1) tapped.current = true;
    if (tapped.current) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <section
      ref={top}
      tabIndex={-1}
      aria-label={heading}
      onClickCapture={dropCarriedTap}
      className="touch-manipulation space-y-4 outline-none"
    >
      {above}
      <h2 className="text-2xl leading-tight text-balance">
        <Suited>{heading}</Suited>
      </h2>
      {children}
    </section>
  );
}
