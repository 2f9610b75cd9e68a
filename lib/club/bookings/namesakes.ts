/** The roster as a booking form offers it, with namesakes told apart by nothing private. */
import type { Member, Tx } from "@/lib/db/client";
import { groupBy } from "@/lib/equality/group-by";
import { nameWords } from "@/lib/names/name";
import { CURRENT } from "../identity/identity";

export interface Bookable extends Pick<
  Member,
  "id" | "name" | "acblNumber" | "hidden" | "visitor"
> {
  /** The name, and after a shared one a few words in brackets. No two are alike. */
  label: string;
}

/** Equal for one name with its words in any order. */
export function anyOrderKey(name: string): string {
  return nameWords(name).toSorted().join(" ");
}

const RECENT_GAMES = 20;

type Listed = Omit<Bookable, "label">;

/** Only what the public results show. */
async function describe(tx: Tx, member: Listed, shown: Map<string, Listed>): Promise<string> {
  if (member.hidden) return "name hidden";
  const placings = await tx.placing.findMany({
    where: { memberId: member.id },
    orderBy: { date: "desc" },
    take: RECENT_GAMES,
  });
  const partners = placings.flatMap(({ partnerIds }) => partnerIds).filter((id) => shown.has(id));
  const times = (id: string): number => partners.filter((each) => each === id).length;
  const usual = shown.get(partners.toSorted((a, b) => times(b) - times(a))[0] ?? "");
  if (usual) return `plays with ${usual.name}`;
  if (placings.length > 0) return "has played here";
  return `${member.visitor ? "visitor" : "member"}, no games yet`;
}

/** By name. It includes hidden names, which the caller must keep from players. */
export async function bookableMembers(tx: Tx): Promise<Bookable[]> {
  const roster = await tx.member.findMany({
    where: CURRENT,
    select: { id: true, name: true, acblNumber: true, hidden: true, visitor: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  const shown = new Map(roster.filter(({ hidden }) => !hidden).map((each) => [each.id, each]));
  const labels = new Map<string, string>();
  for (const namesakes of groupBy(roster, ({ name }) => anyOrderKey(name)).values()) {
    if (namesakes.length === 1) continue;
    const words: string[] = [];
    for (const member of namesakes) words.push(await describe(tx, member, shown));
    for (const [at, { id, name }] of namesakes.entries()) {
      const alike = namesakes.filter((_, other) => words[other] === words[at]);
      const turn = alike.findIndex((each) => each.id === id) + 1;
      const which = alike.length > 1 ? `, ${turn} of ${alike.length}` : "";
      labels.set(id, `${name} (${words[at]}${which})`);
    }
  }
  return roster.map((member) => ({ ...member, label: labels.get(member.id) ?? member.name }));
}
