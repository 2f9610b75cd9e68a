/** What points to one person in typed text, and how to tell their name from a namesake's. */
import { showAcblNumber } from "@/lib/bridge/acbl-number";
import type { Member, Tx } from "@/lib/db/client";
import { isEverydayPhrase, phrasePattern, replacePhrases, wordsOf } from "@/lib/names/phrases";

const REPLACEMENT = "(erased)";

/** The members that a text is most likely about, closest first: one table's, then its game's. */
export type Circles = string[][];

export interface Traces {
  /** The person's member ids. */
  ids: string[];
  phrases: string[];
  /** Takes them all out of a text. Null circles say that a name in it is someone else's. */
  remove: (text: string, circles: Circles | null) => string;
}

type Other = Pick<Member, "id" | "name" | "email" | "phone" | "mergedIntoId">;

/** An address or a phone that someone else shares is theirs too, and stays. */
function contactsOf(records: Member[], others: Other[]): string[] {
  const isOwn = (contact: string): boolean =>
    (contact.includes("@") || contact.replace(/\D/g, "").length >= 7) &&
    !others.some(({ email, phone }) => email === contact || phone === contact);
  return records.flatMap(({ email, phone, otherContacts, acblNumber }) => [
    ...(acblNumber ? [acblNumber, showAcblNumber(acblNumber, true)] : []),
    ...[email ?? "", phone ?? "", ...otherContacts].filter(isOwn),
  ]);
}

/** A name that a namesake shares, or that is everyday words, goes only from text about this person. */
function nameRemover(name: string, ids: string[], others: Other[]): Traces["remove"] {
  const anyCase = phrasePattern([name]);
  const alike = others.filter((other) => other.name.search(anyCase) >= 0);
  const longer = alike.filter((other) => wordsOf(other.name).length > wordsOf(name).length);
  const same = new Set(
    alike.flatMap((each) => (longer.includes(each) ? [] : (each.mergedIntoId ?? each.id))),
  );
  const namesakes = others
    .filter((each) => same.has(each.mergedIntoId ?? each.id))
    .map(({ id }) => id);
  const everyday = isEverydayPhrase(name);
  const pattern = phrasePattern([name], { anyCase: !everyday });
  const spared = phrasePattern(longer.map((other) => other.name));

  function isAboutThem(circles: Circles): boolean {
    const closest = circles.find((circle) =>
      circle.some((id) => ids.includes(id) || namesakes.includes(id)),
    );
    if (closest) return !closest.some((id) => namesakes.includes(id));
    return namesakes.length === 0 && !everyday;
  }
  return (text, circles) =>
    circles && isAboutThem(circles) ? replacePhrases(text, pattern, spared, REPLACEMENT) : text;
}

/** `records` are the person's member rows as they were, and `addresses` those of their sign-ins. */
export async function tracesOf(tx: Tx, records: Member[], addresses: string[]): Promise<Traces> {
  const ids = records.map(({ id }) => id);
  const others = await tx.member.findMany({
    where: { id: { notIn: ids }, erased: false },
    select: { id: true, name: true, email: true, phone: true, mergedIntoId: true },
  });
  const contacts = [...addresses, ...contactsOf(records, others)];
  // A one-word name could be any word, and is left.
  const names = [...new Set(records.flatMap(({ name, formerNames }) => [name, ...formerNames]))]
    .filter((name) => name.includes(" "))
    .sort((a, b) => b.length - a.length);
  const contactPattern = phrasePattern(contacts);
  const removers = names.map((name) => nameRemover(name, ids, others));
  return {
    ids,
    phrases: [...contacts, ...names],
    remove: (text, circles) =>
      removers.reduce(
        (left, remove) => remove(left, circles),
        text.replace(contactPattern, REPLACEMENT),
      ),
  };
}
