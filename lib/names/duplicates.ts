/** Suggests which records may be one person. A manager decides. */
import { acblNumberKey } from "@/lib/bridge/acbl-number";
import { nameKey, withinOneSlip } from "./name";
import { formsOf } from "./nicknames";
import type { Findable } from "./search";

export interface Duplicate<Person> {
  first: Person;
  second: Person;
  reason: "Same ACBL number" | "Same name" | "Similar names";
}

interface Keyed<Person> {
  person: Person;
  index: number;
  number: string | null;
  key: string;
  given: string;
  surname: string;
}

/** A shared email or phone proves nothing: couples share both. Two ACBL numbers are two people. */
export function findDuplicates<Person extends Findable>(
  people: Person[],
  limit: number = 200,
  knownToDiffer: (first: Person, second: Person) => boolean = () => false,
): Duplicate<Person>[] {
  // Only records that share a number, a surname or a given name and initial are compared.
  const groups = new Map<string, Keyed<Person>[]>();
  const found: Duplicate<Person>[] = [];
  for (const second of people.map(keyed)) {
    const { number, given, surname } = second;
    const labels = [`surname ${surname}`, `given ${given} ${surname.charAt(0)}`];
    if (number) labels.push(`number ${number}`);
    const compared = new Set<number>();
    for (const label of labels) {
      const group = groups.get(label) ?? [];
      for (const first of group) {
        const reason = compared.has(first.index) ? null : likeness(first, second);
        compared.add(first.index);
        if (reason && !knownToDiffer(first.person, second.person)) {
          found.push({ first: first.person, second: second.person, reason });
        }
        if (found.length >= limit) return found;
      }
      group.push(second);
      groups.set(label, group);
    }
  }
  return found;
}

function keyed<Person extends Findable>(person: Person, index: number): Keyed<Person> {
  const key = nameKey(person.name);
  const words = key.split(" ");
  const number = acblNumberKey(person.acblNumber);
  return { person, index, number, key, given: words[0] ?? "", surname: words.at(-1) ?? "" };
}

function likeness<Person>(a: Keyed<Person>, b: Keyed<Person>): Duplicate<Person>["reason"] | null {
  if (a.number && b.number) return a.number === b.number ? "Same ACBL number" : null;
  if (a.key === b.key) return "Same name";
  if (/\d/.test(a.key + b.key)) return null;
  const similar =
    a.surname === b.surname
      ? similarGivenNames(a.given, b.given)
      : a.given === b.given && a.surname.length > 3 && withinOneSlip(a.surname, b.surname);
  return similar ? "Similar names" : null;
}

function similarGivenNames(a: string, b: string): boolean {
  if (a.startsWith(b) || b.startsWith(a) || formsOf(a).includes(b)) return true;
  return Math.min(a.length, b.length) > 4 && withinOneSlip(a, b);
}
