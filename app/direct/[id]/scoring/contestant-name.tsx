import type { ReactNode } from "react";
import { playerNames, titleOf } from "@/lib/games/names";
import type { Contestant } from "@/lib/games/plan";

interface Props {
  contestant: Contestant;
  teams: boolean;
  note?: string | false;
}

/** The left side of a row that has a control on its right. */
export function ContestantName({ contestant, teams, note }: Props): ReactNode {
  const [names, title] = [playerNames(contestant), titleOf(contestant, teams)];
  return (
    <div className="min-w-0 flex-1 basis-40">
      {names || title}
      <span className="block text-sm text-muted">
        {[names && title, note].filter(Boolean).join(" · ")}
      </span>
    </div>
  );
}
