/** Decides whom each row of a roster file stands for: someone the club knows, or someone new. */
import { groupBy } from "@/lib/equality/group-by";
import { sameContact } from "@/lib/names/contacts";
import { nameKey } from "@/lib/names/name";
import type { RosterPerson, RosterRow, RosterWarning } from "./person";

export interface Identity {
  name: string;
  email?: string | null;
  phone?: string | null;
  acblNumber?: string | null;
  /** One for each record merged into this one, and for each name that it had before. */
  otherNames?: string[];
  otherContacts?: string[];
  balance?: number;
}

export interface Matched<Known> extends RosterRow {
  /** Null for someone new. */
  known: Known | null;
}

const DETAILS = ["acblNumber", "email", "phone"] as const;
type Detail = (typeof DETAILS)[number];

/** A row that may or may not be one of these people. Only the manager can say. */
export interface Doubt<Known> extends RosterRow {
  candidates: Known[];
  /** It may also be someone who was erased. */
  erased: boolean;
}

export interface RosterMatch<Known> {
  matched: Matched<Known>[];
  doubts: Doubt<Known>[];
  warnings: RosterWarning[];
}

/** The surest thing that a row shares with someone erased, if anything. */
export type Erased = (listed: Identity) => Detail | "name" | null;

/** Past this many of one name the file is not a roster, and comparing them all would be slow. */
const MOST_NAMESAKES = 50;

function differ(a: Identity, b: Identity, detail: Detail): boolean {
  return Boolean(a[detail] && b[detail]) && !sameContact(a[detail], b[detail]);
}

function shares(listed: Identity, person: Identity, detail: Detail): boolean {
  const theirs = [person[detail], ...(person.otherContacts ?? [])];
  return theirs.some((contact) => sameContact(contact, listed[detail]));
}

function nameKeysOf({ name, otherNames = [] }: Identity): string[] {
  return [name, ...otherNames].map(nameKey);
}

/** A name alone never replaces a contact, nor gives a sign-in to an account with money on it. */
function needsMoreThanName(listed: Identity, person: Identity): boolean {
  if (differ(listed, person, "email") || differ(listed, person, "phone")) return true;
  return Boolean(listed.email && person.balance);
}

/** A lookup by ACBL number and by name. */
class Index<Person extends Identity> {
  private readonly byNumber = new Map<string, Person>();
  private readonly byName = new Map<string, Person[]>();

  add(person: Person): void {
    if (person.acblNumber) this.byNumber.set(person.acblNumber, person);
    for (const key of new Set(nameKeysOf(person))) {
      const namesakes = this.byName.get(key);
      if (namesakes) namesakes.push(person);
      else this.byName.set(key, [person]);
    }
  }

  withNumberOf({ acblNumber }: Identity): Person | undefined {
    return this.byNumber.get(acblNumber ?? "");
  }

  namesakesOf({ name }: Identity): Person[] {
    return this.byName.get(nameKey(name)) ?? [];
  }
}

/** Rows with one name are one person, unless a number, an email or a phone tells them apart. */
function withoutRepeats(rows: RosterRow[], warnings: RosterWarning[]): RosterRow[] {
  const seen = new Index<RosterPerson & { line: number }>();
  return rows.filter(({ line, listed }) => {
    const namesakes = seen.namesakesOf(listed);
    const earlier =
      seen.withNumberOf(listed) ??
      namesakes.find((other) => !DETAILS.some((detail) => differ(listed, other, detail))) ??
      namesakes[MOST_NAMESAKES];
    if (earlier) {
      const what = nameKey(earlier.name) === nameKey(listed.name) ? "name" : "ACBL number";
      const message = `${listed.name} has the same ${what} as line ${earlier.line}, so the line is skipped.`;
      warnings.push({ line, message });
    } else seen.add({ ...listed, line });
    return !earlier;
  });
}

/** The club's people, and which of their names no row has taken yet. */
class Unclaimed<Known extends Identity> extends Index<Known> {
  private readonly namesLeft = new Map<Known, string[]>();

  private left(person: Known): string[] {
    return this.namesLeft.get(person) ?? nameKeysOf(person);
  }

  claim(person: Known, { name }: Identity): void {
    const left = this.left(person);
    this.namesLeft.set(person, left.toSpliced(Math.max(0, left.indexOf(nameKey(name))), 1));
  }

  candidatesFor(listed: Identity): Known[] {
    return this.namesakesOf(listed).filter(
      (person) =>
        this.left(person).includes(nameKey(listed.name)) && !differ(listed, person, "acblNumber"),
    );
  }

  provenBy(detail: Detail, listed: Identity): Known[] {
    if (detail === "acblNumber")
      return [this.withNumberOf(listed)].filter((each) => each !== undefined);
    return this.candidatesFor(listed).filter((person) => shares(listed, person, detail));
  }
}

/** The surest matches are made first, so that a bare name never takes another row's member. */
export function matchRoster<Known extends Identity>(
  fileRows: RosterRow[],
  people: Known[],
  erased: Erased = () => null,
): RosterMatch<Known> {
  const { matched, doubts, warnings }: RosterMatch<Known> = {
    matched: [],
    doubts: [],
    warnings: [],
  };
  const club = new Unclaimed<Known>();
  for (const person of people) club.add(person);
  const open = new Map(withoutRepeats(fileRows, warnings).map((row) => [row, erased(row.listed)]));

  for (const [rank, detail] of DETAILS.entries()) {
    for (const [row, likeErased] of open) {
      // An erased father's email counts for more than the phone that his son still has.
      if (DETAILS.slice(0, rank).some((surer) => surer === likeErased)) continue;
      const [known, ...others] = club.provenBy(detail, row.listed);
      if (!known || others.length > 0) continue;
      club.claim(known, row.listed);
      matched.push({ ...row, known });
      open.delete(row);
    }
  }

  const rivals = groupBy(open.keys(), ({ listed }) => nameKey(listed.name));
  for (const [row, likeErased] of open) {
    const { line, listed } = row;
    const candidates = club.candidatesFor(listed);
    const [known = null] = candidates;
    const bare = DETAILS.every((detail) => !listed[detail]);
    const contested = rivals
      .get(nameKey(listed.name))
      ?.some((rival) => known && rival !== row && !differ(rival.listed, known, "acblNumber"));
    if (likeErased && !known && (bare || likeErased !== "name")) {
      const message = `${listed.name} was erased from the club's records, so the line is skipped. Anyone who has joined since can be added by hand.`;
      warnings.push({ line, message });
    } else if (bare && candidates.length > 1) {
      const message = `The club has more than one ${listed.name}, so the line is skipped. Give it an ACBL number or email that tells which.`;
      warnings.push({ line, message });
    } else if (
      likeErased ||
      contested ||
      candidates.length > 1 ||
      (known && needsMoreThanName(listed, known))
    ) {
      doubts.push({ ...row, candidates, erased: likeErased !== null });
    } else matched.push({ ...row, known });
  }
  return { matched: matched.sort((a, b) => a.line - b.line), doubts, warnings };
}
