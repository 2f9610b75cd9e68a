/** What every print-out shares: its controls, which stay off the paper, and the game's movement. */
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/page-frame";
import { directedGame } from "@/lib/club/games/directed-game";
import type { GameDetails } from "@/lib/club/games/state";
import { showDate } from "@/lib/dates/local-date";
import { contestantsById } from "@/lib/games/names";
import type { Plan } from "@/lib/games/plan";
import { type Sitting, sittingsOf } from "@/lib/games/sittings";
import { load } from "@/lib/web/context";
import "./paper.css";
import { PrintButton } from "./print-button";

export interface PrintProps {
  params: Promise<{ id: string }>;
}

export interface Printable {
  gameId: string;
  /** `Open Pairs, Nov 2, 2026`. */
  caption: string;
  plan: Plan;
  sittings: Sitting[];
  labelOf: (contestant: string) => string;
}

export function captionOf({ title, date }: GameDetails): string {
  return `${title}, ${showDate(date, "medium")}`;
}

/** Holds no result, so a playing director may print any of it. */
export async function loadPrintable({ params }: PrintProps): Promise<Printable> {
  const { id } = await params;
  const { game, plan } = await load((ctx) => directedGame(ctx, id));
  if (plan.seatings.length === 0) redirect(`/direct/${id}/print`);
  const contestants = contestantsById(plan.contestants);
  return {
    gameId: id,
    caption: captionOf(game),
    plan,
    sittings: sittingsOf(plan.seatings),
    labelOf: (contestant) => contestants.get(contestant)?.label ?? "",
  };
}

interface Props {
  gameId: string;
  title: string;
  lead: string;
  /** Beside the Print button. */
  actions?: ReactNode;
  /** To be read before printing. */
  notice?: ReactNode;
  children: ReactNode;
}

export function PrintOut({ gameId, title, lead, actions, notice, children }: Props): ReactNode {
  return (
    <>
      <div className="mb-6 print:hidden">
        <Page
          title={title}
          lead={lead}
          back={{ href: `/direct/${gameId}/print`, label: "Print-outs" }}
          actions={
            <>
              {actions}
              <PrintButton />
            </>
          }
        >
          {notice}
        </Page>
      </div>
      {/* On a phone the paper is shown whole, at about half size. */}
      <div
        role="group"
        aria-label={title}
        tabIndex={0}
        className="overflow-x-auto print:overflow-visible"
      >
        <div className="mx-auto w-[190mm] bg-surface text-[11pt]/tight not-print:box-content not-print:p-4 not-print:max-sm:[zoom:0.47] not-print:max-[24rem]:[zoom:0.38]">
          {children}
        </div>
      </div>
    </>
  );
}

/** Two across, to be cut apart. A slip is never split between pages. */
export function Slips({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="*:inline-block *:w-1/2 *:break-inside-avoid *:border *:border-dashed *:border-line *:p-[3mm] *:align-top">
      {children}
    </div>
  );
}
