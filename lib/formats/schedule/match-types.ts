/** Finds which of the club's formats and kinds a game's name speaks of. */
import type { Guess } from "./schedule";

interface Named {
  name: string;
}

const SPELLINGS: [RegExp, string][] = [
  [/\bi ?[/-] ?n\b|\b\d*[49]9 ?ers?\b|\bnovices?\b|\bnewcomers?\b|\bintermediates?\b/g, "i_n"],
  [/\bgrass[ -]?roots?\b/g, "grassroots"],
  [/\bchamp(?:s|ionships?)?\b/g, "championship"],
  [/\bsectional tournament at clubs\b/g, "stac"],
];

/** Words that a flyer may leave out and still mean the same thing. */
const OPTIONAL = new Set(["game", "pair", "fund", "acbl", "the"]);

function wordsOf(name: string): string[] {
  const plain = SPELLINGS.reduce(
    (text, [written, word]) => text.replace(written, word),
    name.toLowerCase(),
  );
  return (plain.match(/[\p{L}\p{N}_]+/gu) ?? []).map((word) => word.replace(/s$/, ""));
}

/** The one with the most words in the title. It is `sure` if none that matters is missing. */
function closest<Row extends Named>(
  title: string,
  rows: Row[],
): { row: Row; sure: boolean } | undefined {
  const said = new Set(wordsOf(title));
  const scored = rows.flatMap((row) => {
    const words = wordsOf(row.name);
    const needed = words.some((word) => !OPTIONAL.has(word))
      ? words.filter((word) => !OPTIONAL.has(word))
      : words;
    const found = needed.filter((word) => said.has(word));
    // "Club" alone does not make a Club Championship.
    return found.some((word) => word !== "club")
      ? { row, found: found.length, sure: found.length === needed.length }
      : [];
  });
  return scored.sort((a, b) => Number(b.sure) - Number(a.sure) || b.found - a.found)[0];
}

/** The first of each list is the club's ordinary one, taken when the name says nothing. */
export function matchTypes<Format extends Named, Kind extends Named>(
  title: string,
  formats: Format[],
  kinds: Kind[],
): { format: Format; kind: Kind; doubts: Guess[] } {
  const [namedFormat, namedKind] = [closest(title, formats), closest(title, kinds)];
  const [format, kind] = [namedFormat?.row ?? formats[0], namedKind?.row ?? kinds[0]];
  if (!format || !kind) throw new Error("A club has at least one format and one kind.");
  const doubts: Guess[] = [];
  if (!namedFormat?.sure)
    doubts.push({ field: "format", message: `The format was taken to be ${format.name}.` });
  if (namedKind && !namedKind.sure)
    doubts.push({ field: "kind", message: `The kind was taken to be ${kind.name}.` });
  return { format, kind, doubts };
}
