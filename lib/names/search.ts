/** Finds people from the few letters typed at the desk. */
import { acblNumberKey } from "@/lib/bridge/acbl-number";
import { nameWords, withinOneSlip } from "./name";
import { formsOf } from "./nicknames";

export interface Findable {
  name: string;
  acblNumber?: string | null;
}

/** The whole name, the start of it, or a guess from a nickname or a slip of the finger. */
export type Closeness = "exact" | "partial" | "near";

export interface NameMatch<Person> {
  person: Person;
  closeness: Closeness;
}

/**
 * Best first. Each typed word must start a word of the name, in any order; initials, nicknames,
 * ACBL numbers and one slip of the finger also match. Equal matches keep the order given.
 */
export function matchNames<Person extends Findable>(
  people: Person[],
  query: string,
): NameMatch<Person>[] {
  const typed = nameWords(query).slice(0, 6);
  if (typed.length === 0) return [];
  return people
    .map((person) => ({ person, distance: distanceFrom(person, typed) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ person, distance }) => ({
      person,
      closeness: distance < 0 ? "exact" : distance < 2 ? "partial" : "near",
    }));
}

export function searchNames<Person extends Findable>(people: Person[], query: string): Person[] {
  return matchNames(people, query).map(({ person }) => person);
}

function distanceFrom(person: Findable, typed: string[]): number {
  const joined = typed.join("");
  if (/^[j-r]?\d{2,}$/.test(joined)) {
    const key = acblNumberKey(person.acblNumber);
    const forms = [person.acblNumber?.toLowerCase(), key];
    if (forms.some((form) => form?.startsWith(joined))) return 0;
    if (key !== null && key === acblNumberKey(joined)) return 0;
  }
  const words = nameWords(person.name);
  if (words.join("") === joined) return -2;
  if (words.length === typed.length && words.toSorted().join() === typed.toSorted().join())
    return -1;
  const initials = `${words[0]?.charAt(0)}${words.at(-1)?.charAt(0)}`;
  const runTogether = words.some((_, at) => words.slice(at).join("").startsWith(joined));
  return Math.min(wordsDistance(words, typed), joined === initials || runTogether ? 1 : Infinity);
}

function wordsDistance(words: string[], typed: string[]): number {
  const unused = [...words];
  let total = 0;
  for (const part of [...typed].sort((a, b) => b.length - a.length)) {
    const distances = unused.map((word) => wordDistance(word, part));
    const best = Math.min(...distances);
    total += best;
    unused.splice(distances.indexOf(best), 1);
  }
  return total;
}

function wordDistance(word: string, part: string): number {
  if (word.startsWith(part)) return 0;
  if (formsOf(word).includes(part)) return 2;
  if (part.length < 4) return Infinity;
  return withinOneSlip(word, part) || withinOneSlip(word.slice(0, part.length), part)
    ? 3
    : Infinity;
}
