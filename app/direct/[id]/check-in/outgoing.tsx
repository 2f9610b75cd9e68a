/** Check-ins on their way. The desk never waits for one, and one that fails keeps its names. */
import { type ReactNode, startTransition, useState } from "react";
import { Notice } from "@/app/_components/notice";
import { playerNames } from "@/lib/games/names";
import { newId } from "@/lib/web/new-id";
import { sendAction } from "@/lib/web/send/action";
import { checkInAction } from "./actions";
import type { Arrival } from "./choices";

export interface Party {
  players: Arrival[];
  teamName: string;
  seatId?: string;
}

interface Sending extends Party {
  key: string;
  error?: string;
}

interface Outgoing {
  parties: Sending[];
  send: (party: Party, key?: string) => void;
  drop: (key: string) => void;
}

export function useOutgoing(
  gameId: string,
  onCheckedIn: (contestantId?: string) => void,
): Outgoing {
  const [parties, setParties] = useState<Sending[]>([]);
  const drop = (key: string): void => setParties((all) => all.filter((each) => each.key !== key));

  function send({ players, teamName, seatId }: Party, key: string = newId()): void {
    const party = { players, teamName, seatId };
    const show = (error?: string): void =>
      setParties((all) => [...all.filter((each) => each.key !== key), { ...party, key, error }]);
    show();
    startTransition(async () => {
      const outcome = await sendAction(() => checkInAction(gameId, party));
      if (outcome.state !== "saved") return show(outcome.error);
      // With the page's refresh, so that the seat is never offered again in between.
      startTransition(() => {
        drop(key);
        onCheckedIn(outcome.data.data);
      });
    });
  }
  return { parties, send, drop };
}

interface Props {
  outgoing: Outgoing;
  onChange: (party: Party) => void;
}

export function OutgoingParties({ outgoing: { parties, send, drop }, onChange }: Props): ReactNode {
  return parties.map((party) => {
    const { key, players, error } = party;
    const names = playerNames({ players });
    if (!error)
      return (
        <p key={key} className="text-muted">
          Checking in {names}…
        </p>
      );
    return (
      <Notice key={key} tone="error">
        <p>
          <strong>Not checked in: {names}.</strong> {error}
        </p>
        <div className="mt-2 flex flex-wrap gap-2">
          <button className="btn" onClick={() => send(party, key)}>
            Try again
          </button>
          <button
            className="btn"
            onClick={() => {
              drop(key);
              onChange(party);
            }}
          >
            Change
          </button>
        </div>
      </Notice>
    );
  });
}
