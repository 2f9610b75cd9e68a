"use client";

import { ChevronDown } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { MakeUp } from "@/app/_components/make-up";
import { useMoney } from "@/app/_components/money/currency";
import { Notice } from "@/app/_components/notice";
import { Empty, Section } from "@/app/_components/page-frame";
import type { Desk } from "@/lib/club/check-in/desk";
import type { DeskPerson } from "@/lib/club/check-in/people";
import { joinAction } from "./actions";
import { Arrivals } from "./arrivals";
import type { Known } from "./choices";
import type { QueuedDesk } from "./queued-desk";
import { SeatBody, SeatHeading } from "./seat";

interface Props {
  desk: QueuedDesk;
  people: DeskPerson[] | null;
}

/** A visitor added since the roster was fetched must be found too, or be added twice. */
function withNewcomers(people: DeskPerson[], { seats }: Desk): DeskPerson[] {
  const listed = new Set(people.map(({ id }) => id));
  const newcomers = seats
    .flatMap(({ players }) => players)
    .flatMap(({ name, member }) =>
      member && !listed.has(member.id) ? { ...member, name, partnerIds: [] } : [],
    );
  return [...people, ...newcomers];
}

function knownTo({ desk, people }: Props, money: Known["money"]): Known {
  const { seats, expected, teams, format } = desk;
  const seatOf = new Map<string, string>();
  for (const { label, players } of seats.filter(({ withdrawn }) => !withdrawn)) {
    for (const { member } of players) {
      if (member)
        seatOf.set(member.id, format.unscored ? "the room" : `${teams ? "Team" : "Pair"} ${label}`);
    }
  }
  const parties = expected.map(({ players }) => players.map(({ id }) => id));
  return { people: people && withNewcomers(people, desk), seatOf, parties, money };
}

/** A tap takes effect at once, so the second of a double tap would land on whatever came next. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** Only those whom the server has: it alone knows their masterpoints. */
function Singles({ desk }: { desk: Desk }): ReactNode {
  const groups = desk.seats
    .filter(({ base, waiting }) => base && !waiting)
    .map(({ id, players }) => ({
      id,
      players: players.map(({ name, member }) => ({ name, masterpoints: member?.masterpoints })),
    }))
    .filter(({ players }) => players.length > 0);
  return <MakeUp gameId={desk.gameId} format={desk.format} groups={groups} action={joinAction} />;
}

export function CheckInDesk({ desk, people }: Props): ReactNode {
  const known = knownTo({ desk, people }, useMoney());
  const [checkInId, setCheckInId] = useState("");
  const latestId = desk.seatIds.get(checkInId);
  const [openId, setOpenId] = useState<string>();
  const free = desk.seats.filter(({ players, withdrawn }) => players.length === 0 && !withdrawn);
  const latest = desk.seats.find(({ id, players }) => id === latestId && players.length > 0);
  const justIn = latest && (
    <section
      key={checkInId}
      aria-label="Just checked in"
      className="card space-y-3 border-accent sm:p-4"
    >
      <p role="status">
        <SeatHeading desk={desk} seat={latest} />
      </p>
      <SeatBody desk={desk} seat={latest} known={known} />
    </section>
  );

  function toggle(id: string): void {
    setOpenId(id === openId ? undefined : id);
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-2" onClickCapture={ignoreSecondTap}>
      <div className="min-w-0 space-y-4">
        {desk.seated && free.length === 0 && (
          <Notice>
            Every seat has its names. Tap one in the list to change it
            {desk.published ? "." : `, or check in a late ${desk.teams ? "team" : "pair"} here.`}
          </Notice>
        )}
        {desk.published && free.length === 0 ? (
          justIn
        ) : (
          <Arrivals desk={desk} known={known} free={free} onCheckedIn={setCheckInId}>
            {justIn}
          </Arrivals>
        )}
      </div>
      <div className="min-w-0 space-y-6">
        {!desk.seated && <Singles desk={desk} />}
        <Section title={desk.format.unscored ? "Here" : desk.teams ? "Teams" : "Pairs"}>
          {desk.seats.length === 0 ? (
            <Empty>
              No one is here yet.
              {!desk.format.unscored && " Names can also wait until play has begun."}
            </Empty>
          ) : (
            <ul className="rows *:py-1">
              {desk.seats.map((seat) => (
                <li key={seat.id}>
                  <button
                    className="flex min-h-12 w-full items-center gap-2 py-1 text-left disabled:cursor-default"
                    disabled={seat.players.length === 0}
                    aria-expanded={seat.id === openId}
                    onClick={() => toggle(seat.id)}
                  >
                    <SeatHeading desk={desk} seat={seat} />
                    {seat.players.length > 0 && (
                      <ChevronDown
                        aria-hidden
                        className={`shrink-0 text-muted ${seat.id === openId ? "rotate-180" : ""}`}
                      />
                    )}
                  </button>
                  {seat.id === openId && seat.players.length > 0 && (
                    <div className="py-2">
                      <SeatBody desk={desk} seat={seat} known={known} />
                    </div>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Section>
      </div>
    </div>
  );
}
