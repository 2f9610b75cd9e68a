import { useEffect, useState } from "react";
import type { DeskPerson } from "@/lib/club/check-in/people";

const RETRY_MS = 3_000;

/** The roster, null until it comes. It is kept out of the page, which every tap fetches afresh. */
export function usePeople(gameId: string, rosterSize: number): DeskPerson[] | null {
  const [people, setPeople] = useState<DeskPerson[] | null>(null);
  useEffect(() => {
    let wanted = true;
    async function fetchPeople(): Promise<void> {
      try {
        const response = await fetch(`/direct/${gameId}/check-in/people`);
        if (!response.ok) throw new Error(response.statusText);
        const fetched = (await response.json()) as DeskPerson[];
        if (wanted) setPeople(fetched);
      } catch {
        setTimeout(() => wanted && void fetchPeople(), RETRY_MS);
      }
    }
    void fetchPeople();
    return () => {
      wanted = false;
    };
  }, [gameId, rosterSize]);
  return people;
}
