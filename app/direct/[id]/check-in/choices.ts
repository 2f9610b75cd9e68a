/** What the search box offers for the letters typed so far. */
import { parseAcblNumber } from "@/lib/bridge/acbl-number";
import type { DeskPerson } from "@/lib/club/check-in/people";
import { groupBy } from "@/lib/equality/group-by";
import type { Cents } from "@/lib/money/cents";
import { nameKey } from "@/lib/names/name";
import { type Closeness, matchNames } from "@/lib/names/search";
import { typedPerson } from "@/lib/names/typed-person";
import { counted } from "@/lib/wording/counted";

export interface Arrival {
  id: string;
  name: string;
  /** Set on someone new to the club. */
  visitor?: { name: string; acblNumber: string };
}

export interface Choice {
  /** A new visitor's id is empty until they are picked. */
  arrival: Arrival;
  label: string;
  detail: string;
  taken?: boolean;
}

export interface Known {
  people: DeskPerson[] | null;
  /** The title of each checked-in member's pair or team. */
  seatOf: Map<string, string>;
  /** Ids of the members who booked together. */
  parties: string[][];
  money: (cents: Cents) => string;
}

const MOST_SHOWN = 6;

function choiceOf({ id, name }: DeskPerson, detail: string): Choice {
  return { arrival: { id, name }, label: name, detail };
}

function partnerChoices({ people, seatOf, parties }: Known, chosen: string[]): Choice[] {
  const byId = new Map(people?.map((person) => [person.id, person]));
  const booked = parties.filter((party) => party.some((id) => chosen.includes(id))).flat();
  const usual = chosen.flatMap((id) => byId.get(id)?.partnerIds ?? []);
  return [...new Set([...booked, ...usual])]
    .filter((id) => !chosen.includes(id) && !seatOf.has(id))
    .flatMap((id) => byId.get(id) ?? [])
    .slice(0, MOST_SHOWN)
    .map((person) => {
      if (booked.includes(person.id)) return choiceOf(person, "Booked together");
      return choiceOf(person, person.id === usual[0] ? "Usual partner" : "Recent partner");
    });
}

function visitorChoice(query: string): Choice[] {
  const { name, number } = typedPerson(query);
  if (!/\p{L}.*\p{L}/u.test(name)) return [];
  const valid = parseAcblNumber(number);
  return [
    {
      arrival: { id: "", name, visitor: { name, acblNumber: valid?.text ?? "" } },
      label: `Add “${name}” as a visitor`,
      detail: valid?.text ?? (number && `${number} is not an ACBL number, and is left out`),
    },
  ];
}

export interface Offer {
  choices: Choice[];
  /** The one that Enter takes. Null where that would be a guess, and the director must choose. */
  usual: number | null;
}

type Match = Choice & { closeness: Closeness };

const CLOSEST_FIRST: Closeness[] = ["exact", "partial", "near"];

function joined(parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** What a director may know of someone, which leaves out their contacts. */
function cluesTo(person: DeskPerson, { people, parties, money }: Known): string {
  const { id, partnerIds, masterpoints, balance } = person;
  const partner = people?.find((other) => other.id === partnerIds[0]);
  return joined([
    parties.some((party) => party.includes(id)) && "Booked",
    partner ? `Plays with ${partner.name}` : "No recent games",
    !!masterpoints && counted(masterpoints, "masterpoint"),
    !!balance && `${balance < 0 ? "Owes" : "Has"} ${money(Math.abs(balance))}`,
  ]);
}

/** Namesakes may have no ACBL number to tell them by. Those alike in everything are numbered. */
function describe(person: DeskPerson, matched: Map<string, DeskPerson[]>, known: Known): string {
  const plain = ({ visitor, acblNumber }: DeskPerson): string =>
    joined([visitor && "Visitor", acblNumber]);
  const namesakes = matched.get(nameKey(person.name)) ?? [];
  if (namesakes.length < 2) return plain(person);
  const full = (each: DeskPerson): string => joined([plain(each), cluesTo(each, known)]);
  const words = full(person);
  const alike = namesakes.filter((each) => full(each) === words);
  const turn = alike.indexOf(person) + 1;
  return joined([words, alike.length > 1 && `${turn} of ${alike.length}`]);
}

function matchesFor(query: string, known: Known, chosen: string[]): Match[] {
  const { people, seatOf } = known;
  const found = matchNames(people ?? [], query);
  const byName = groupBy(
    found.map(({ person }) => person),
    ({ name }) => nameKey(name),
  );
  const matches = found.flatMap(({ person, closeness }) => {
    const picked = chosen.includes(person.id);
    if (picked && closeness !== "exact") return [];
    const seat = seatOf.get(person.id);
    const taken = seat ? `Already in ${seat}` : picked && "Already picked";
    const detail = joined([
      closeness === "near" && "Similar name",
      describe(person, byName, known),
    ]);
    const choice = choiceOf(person, taken || detail);
    return { ...choice, closeness, taken: Boolean(taken) };
  });
  const rank = ({ closeness, taken }: Match): number =>
    2 * CLOSEST_FIRST.indexOf(closeness) + Number(taken);
  return matches.sort((a, b) => rank(a) - rank(b));
}

function isSure([first, second]: Match[]): boolean {
  if (!first) return true;
  const namesakes = second && !second.taken && nameKey(second.label) === nameKey(first.label);
  return first.closeness !== "near" && !namesakes;
}

export function choicesFor(typed: string, known: Known, chosen: string[]): Offer {
  const query = typed.replace(/\s+/g, " ").trim();
  if (!known.people) return { choices: [], usual: null };
  if (query === "") return { choices: partnerChoices(known, chosen), usual: 0 };
  const matches = matchesFor(query, known, chosen);
  return {
    choices: [...matches.slice(0, MOST_SHOWN), ...visitorChoice(query)],
    usual: isSure(matches) ? 0 : null,
  };
}
