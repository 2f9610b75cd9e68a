/** Finds the procedure from what the players say. */
import type { Procedure } from "@/lib/laws/engine/procedure";

const FILLER = new Set(
  "a an and at but did do for had has he her his i in is it law my of on our she that the their they to was we".split(
    " ",
  ),
);

function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().replace(/['’]/g, "");
  return (plain.match(/[a-z]+|\d+/g) ?? []).filter((word) => !FILLER.has(word));
}

/** `revoked` finds `revoke`, and a word half typed finds the whole one. */
function alike(typed: string, word: string): boolean {
  return word.startsWith(typed) || (word.length >= 4 && typed.slice(0, 5) === word.slice(0, 5));
}

function coversLaw({ laws }: Procedure, law: number): boolean {
  return [...laws.matchAll(/(?<![A-Za-z\d])(\d+)(?:-(\d+))?/g)].some(
    ([, first, last]) => law >= Number(first) && law <= Number(last ?? first),
  );
}

export interface Found {
  procedure: Procedure;
  /** The saying that fits best. */
  says: string;
}

/** Best first, and among equals in the order given. With no words, all of them. */
export function findProcedures(procedures: readonly Procedure[], query: string): Found[] {
  const typed = wordsOf(query);
  const law = /^\s*(?:law\s*)?(\d+)/i.exec(query)?.[1];
  const hits = (text: string): number =>
    typed.filter((each) => wordsOf(text).some((word) => alike(each, word))).length;

  const scored = procedures.map((procedure) => {
    const [says = ""] = procedure.says.toSorted((a, b) => hits(b) - hits(a));
    const byWords = hits(`${procedure.title} ${says}`) + hits(procedure.title) / 2;
    return { procedure, says, score: law ? Number(coversLaw(procedure, Number(law))) : byWords };
  });
  return scored
    .filter(({ score }) => typed.length === 0 || score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ procedure, says }) => ({ procedure, says }));
}
