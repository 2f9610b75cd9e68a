import { useEffect, useEffectEvent, useState } from "react";

/** While `active`, the browser's Back goes back one screen of the page instead of leaving it. */
export function useBackButton(active: boolean, onBack: () => void): void {
  const back = useEffectEvent(onBack);
  const [presses, setPresses] = useState(0);
  useEffect(() => {
    if (!active) return;
    // One spare entry in the history, at the same address, takes the press.
    const isSpare = (): boolean => Boolean((history.state as { spare?: true } | null)?.spare);
    if (!isSpare()) history.pushState({ ...history.state, spare: true }, "");
    function pressed(): void {
      if (isSpare()) return;
      back();
      setPresses(presses + 1);
    }
    window.addEventListener("popstate", pressed);
    return () => window.removeEventListener("popstate", pressed);
  }, [active, presses]);
}
