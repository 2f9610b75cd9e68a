import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Live } from "@/app/_components/live";
import { Empty, Page } from "@/app/_components/page-frame";
import { checkInDesk, type Desk } from "@/lib/club/check-in/desk";
import { load } from "@/lib/web/context";
import { CheckInDesk } from "./check-in-desk";

export const metadata: Metadata = { title: "Check-in" };

function headCount({ seats, teams, seated }: Desk): string {
  const named = seats.filter(({ players }) => players.length > 0).length;
  const noun = teams ? "team" : "pair";
  if (seated) return `${named} of ${seats.length} ${noun}s named`;
  const count = `${named} ${noun}${named === 1 ? "" : "s"}`;
  return teams || named < 3
    ? count
    : `${count}, ${Math.floor(named / 2)}${named % 2 ? "½" : ""} tables`;
}

export default async function CheckInPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await props.params;
  const desk = await load((ctx) => checkInDesk(ctx, id));
  const base = `/direct/${desk.gameId}`;
  return (
    <Page title="Check-in" lead={headCount(desk)}>
      <Live gameId={desk.gameId} version={desk.version} />
      {desk.canceled ? <Empty>This game is canceled.</Empty> : <CheckInDesk desk={desk} />}
      <div className="flex flex-wrap gap-2 lg:justify-end">
        {desk.money && (
          <Link className="btn" href={`${base}/cash`}>
            Cash sheet
          </Link>
        )}
        {!desk.seated && !desk.canceled && (
          <Link className="btn btn-primary" href={`${base}/${desk.teams ? "swiss" : "movement"}`}>
            {desk.teams ? "Set up the rounds" : "Choose the movement"}
          </Link>
        )}
      </div>
    </Page>
  );
}
