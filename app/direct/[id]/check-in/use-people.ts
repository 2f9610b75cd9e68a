import { useEffect, useState } from "react";
import type { DeskPerson } from "@/lib/club/check-in/people";
import { get } from "@/lib/web/send/request";

const RETRY_MS = 3_000;

/** The roster, null until it comes. It is kept out of the page, which every tap fetches afresh. */
export function usePeople(gameId: string, rosterSize: number): DeskPerson[] | null {
  const [people, setPeople] = useState<DeskPerson[] | null>(null);
  useEffect(() => {
    let wanted = true;
    async function fetchPeople(): Promise<void> {
      const answer = await get<DeskPerson[]>(`/direct/${gameId}/check-in/people`);
      if (!wanted) return;
      if (answer && "view" in answer) setPeople(answer.view);
      else setTimeout(() => wanted && void fetchPeople(), RETRY_MS);
    }
    void fetchPeople();
    return () => {
      wanted = false;
    };
  }, [gameId, rosterSize]);
  return people;
}
