import type { GameState } from "@/lib/club/games/state";
import { isCalledOff, isSettled } from "@/lib/games/line-state";

export interface NextTask {
  text: string;
  label: string;
  href: string;
}

/** The one thing a director most likely came to do. */
export function nextTask({ game, record, entries }: GameState): NextTask {
  const at = (path: string): string => `/direct/${game.id}/${path}`;
  const { teams } = game.format;
  const present = `${record.contestants.filter((each) => !each.withdrawnFrom).length} ${teams ? "teams" : "pairs"}`;
  const due = record.lines.filter((line) => !isCalledOff(line));
  const entered = due.filter(isSettled).length;

  if (game.status === "published") {
    return {
      text: "The results are published.",
      label: "See the results",
      href: `/games/${game.id}`,
    };
  }
  if (game.status === "scheduled") {
    if (record.contestants.length === 0) {
      return {
        text: "No one has checked in yet.",
        label: "Check players in",
        href: at("check-in"),
      };
    }
    const text = `Checked in: ${present}.`;
    return teams
      ? { text, label: "Draw the first round", href: at("swiss") }
      : { text, label: "Choose the movement", href: at("movement") };
  }
  if (game.status === "finished" || (!teams && entered === due.length)) {
    return { text: "Play is over.", label: "Publish the results", href: at("publish") };
  }
  if (teams)
    return { text: `${present} are playing.`, label: "Open the rounds", href: at("swiss") };
  const text = `${present}, ${record.movements[0]?.name ?? "imported"}. ${entered} of ${due.length} results are in.`;
  if (entries.some(({ author }) => author === "table")) {
    return { text, label: "Watch the room", href: at("tables") };
  }
  return { text, label: "Enter travelers", href: at("travelers") };
}
