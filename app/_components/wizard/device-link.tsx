import { type ComponentProps, createContext, type MouseEvent, type ReactNode, use } from "react";

/** The value of `seating` for a call about no particular board. */
export const NO_BOARD = "none";

/** The call that a board is being chosen for, which every link inside takes along. */
export const CarriedCall = createContext<string | null>(null);

type Props = Omit<ComponentProps<"a">, "href"> & { query: Record<string, string> };

/** Moves within the page by changing its query, without asking the server for anything. */
export function DeviceLink({ query, ...anchor }: Props): ReactNode {
  const call = use(CarriedCall);
  const href = `?${new URLSearchParams(call ? { call, ...query } : query)}`;
  function go(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    history.pushState(null, "", href);
    window.scrollTo(0, 0);
  }
  return <a href={href} onClick={go} {...anchor} />;
}
