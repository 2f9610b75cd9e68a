/** Decides whom each row of a roster file stands for: someone the club knows, or someone new. */
import { nameKey } from "@/lib/names/name";
import type { RosterPerson, RosterRow, RosterWarning } from "./person";

interface Identity {
  name: string;
  email?: string | null;
  phone?: string | null;
  acblNumber?: string | null;
}

export interface Matched<Known> extends RosterRow {
  /** Null for someone new. */
  known: Known | null;
}

const DETAILS = ["acblNumber", "email", "phone"] as const;
type Detail = (typeof DETAILS)[number];

/** Past this many of one name the file is not a roster, and comparing them all would be slow. */
const MOST_NAMESAKES = 50;

function differ(a: Identity, b: Identity, detail: Detail): boolean {
  return Boolean(a[detail] && b[detail]) && a[detail] !== b[detail];
}

/** A lookup by ACBL number and by name. */
class Index<Person extends Identity> {
  private readonly byNumber = new Map<string, Person>();
  private readonly byName = new Map<string, Person[]>();

  add(person: Person): void {
    if (person.acblNumber) this.byNumber.set(person.acblNumber, person);
    const namesakes = this.byName.get(nameKey(person.name));
    if (namesakes) namesakes.push(person);
    else this.byName.set(nameKey(person.name), [person]);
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

/** The surest matches are made first, so that a bare name never takes another row's member. */
export function matchRoster<Known extends Identity>(
  fileRows: RosterRow[],
  people: Known[],
): { matched: Matched<Known>[]; warnings: RosterWarning[] } {
  const warnings: RosterWarning[] = [];
  const rows = withoutRepeats(fileRows, warnings);
  const index = new Index<Known>();
  for (const person of people) index.add(person);

  const found = new Map<RosterRow, Known>();
  const taken = new Set<Known>();
  const candidates = ({ listed }: RosterRow): Known[] =>
    index
      .namesakesOf(listed)
      .filter((person) => !taken.has(person) && !differ(listed, person, "acblNumber"));
  const sharing = (row: RosterRow, detail: Detail): Known[] =>
    candidates(row).filter((person) => row.listed[detail] && person[detail] === row.listed[detail]);
  const rules: ((row: RosterRow) => Known[])[] = [
    ({ listed }) => [index.withNumberOf(listed)].filter((person) => person !== undefined),
    (row) => sharing(row, "email"),
    (row) => sharing(row, "phone"),
    candidates,
  ];
  for (const rule of rules) {
    for (const row of rows.filter((each) => !found.has(each))) {
      const [person, ...others] = rule(row);
      if (!person || others.length > 0) continue;
      found.set(row, person);
      taken.add(person);
    }
  }

  const matched = rows.flatMap((row) => {
    const known = found.get(row) ?? null;
    if (known || candidates(row).length === 0) return [{ ...row, known }];
    const message = `The club has more than one ${row.listed.name}, so the line is skipped. Give it an ACBL number or email that tells which.`;
    warnings.push({ line: row.line, message });
    return [];
  });
  return { matched, warnings };
}
