/** People's names: comparing them as a person would, and telling the surname. */

const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  ø: "o",
  æ: "ae",
  œ: "oe",
  ł: "l",
  đ: "d",
  ı: "i",
};
const TITLE = /^(mr|mrs|ms|miss|dr|rev|prof)$/;
const SUFFIX = /^(jr|sr|ii|iii|iv|md|phd|esq)\.?$/i;

/** Lower-case words without accents or punctuation. `O'Neil-Díaz` is `oneil`, `diaz`. */
export function nameWords(name: string): string[] {
  return name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’`]/gu, "")
    .replace(/[ßøæœłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** Equal for two spellings of one name: case, accents, titles and `Last, First` make no difference. */
export function nameKey(name: string): string {
  const words = nameWords(inSpokenOrder(name));
  return (words.length > 2 && TITLE.test(words[0] ?? "") ? words.slice(1) : words).join(" ");
}

/** `Ace, Ann` becomes `Ann Ace`; `Al King, Jr.` stays. */
export function inSpokenOrder(name: string): string {
  const tidy = name.normalize("NFC").replace(/\s+/g, " ").trim();
  const [last, first, suffix, ...more] = tidy.split(",").map((part) => part.trim());
  if (!last || !first || SUFFIX.test(first) || more.length > 0) return tidy;
  if (suffix && !SUFFIX.test(suffix)) return tidy;
  return [first, last, suffix].filter(Boolean).join(" ");
}

/** Sorts a roster by surname, taken as the last word before any `Jr.`. */
export function surnameFirstKey(name: string): string {
  const words = inSpokenOrder(name).split(/[\s,]+/);
  const suffix = words.length > 2 && SUFFIX.test(words.at(-1) ?? "") ? words.splice(-1) : [];
  return nameWords([...words.splice(-1), ...words, ...suffix].join(" ")).join(" ");
}

/** Whether one letter added, dropped, changed or swapped with the next turns `a` into `b`. */
export function withinOneSlip(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  const swapped = `${restA.charAt(1)}${restA.charAt(0)}${restA.slice(2)}`;
  return (
    restA.slice(1) === restB.slice(1) ||
    restA.slice(1) === restB ||
    restA === restB.slice(1) ||
    swapped === restB
  );
}
