/** Everyone who might walk in, sent to the desk once so that searching needs no network. */
import { showAcblNumber } from "@/lib/bridge/acbl-number";
import { addDays } from "@/lib/dates/local-date";
import type { Tx } from "@/lib/db/client";
import type { Cents } from "@/lib/money/cents";
import { type Context, requireRole } from "../context";
import { FINISHES } from "../games/finishes";
import { loadGame } from "../games/state";
import { CURRENT } from "../identity/identity";
import { allBalances } from "../money/ledger";

export interface DeskPerson {
  id: string;
  name: string;
  acblNumber: string;
  visitor: boolean;
  balance: Cents;
  masterpoints?: number | null;
  /** Most frequent first. */
  partnerIds: string[];
}

const PARTNERS_OFFERED = 5;

interface Partnership {
  memberId: string;
  partnerId: string;
  games: number;
}

/** Over the year before the game. Games of the same format count double. */
function partnerships(tx: Tx, game: { date: string; formatId: string }): Promise<Partnership[]> {
  return tx.$queryRawUnsafe<Partnership[]>(
    `
    SELECT p."memberId", partner AS "partnerId",
      sum(CASE WHEN p."formatId" = $1 THEN 2 ELSE 1 END)::int AS games
    FROM (${FINISHES}) p, unnest(p."partnerIds") partner
    WHERE p.date BETWEEN $2 AND $3
    GROUP BY 1, 2 ORDER BY games DESC, max(p.date) DESC, 2`,
    game.formatId,
    addDays(game.date, -365),
    game.date,
  );
}

/** Regulars first, since a search keeps this order between equal matches. */
export async function deskPeople(ctx: Context, gameId: string): Promise<DeskPerson[]> {
  requireRole(ctx, "director");
  const partners = new Map<string, string[]>();
  const played = new Map<string, number>();
  for (const row of await partnerships(ctx.db, await loadGame(ctx.db, gameId))) {
    const offered = [...(partners.get(row.memberId) ?? []), row.partnerId];
    partners.set(row.memberId, offered.slice(0, PARTNERS_OFFERED));
    played.set(row.memberId, (played.get(row.memberId) ?? 0) + row.games);
  }
  const members = await ctx.db.member.findMany({
    where: CURRENT,
    select: {
      id: true,
      name: true,
      acblNumber: true,
      lifeMaster: true,
      visitor: true,
      masterpoints: true,
    },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  const balances = await allBalances(ctx.db);
  return members
    .sort((a, b) => (played.get(b.id) ?? 0) - (played.get(a.id) ?? 0))
    .map(({ id, name, acblNumber, lifeMaster, visitor, masterpoints }) => ({
      id,
      name,
      visitor,
      masterpoints,
      balance: balances.get(id) ?? 0,
      acblNumber: showAcblNumber(acblNumber, lifeMaster),
      partnerIds: partners.get(id) ?? [],
    }));
}
