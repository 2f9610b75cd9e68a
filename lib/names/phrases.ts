/** Finding a name, an address or a number in what someone has typed. */

/** Words that the club writes every day. A name made only of these could be any sentence. */
const EVERYDAY = new Set(
  `north south east west pass passed out not no played play late board boards table pair pairs team
  teams game round director player member manager visitor dummy declarer dealer average plus minus
  open club clubs heart hearts spade spades diamond diamonds trump notrump double slow revoke lead
  swiss score result the of former name withheld`.split(/\s+/),
);

export function wordsOf(phrase: string): string[] {
  return phrase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function isEverydayPhrase(phrase: string): boolean {
  return wordsOf(phrase).every((word) => EVERYDAY.has(word.toLowerCase()));
}

function choiceOf(phrase: string): string {
  const words = wordsOf(phrase);
  // A phone number may be written with no gaps, but Al So is not "also".
  return words.join(String.raw`[^\p{L}\p{N}]{${/\D/.test(words.join("")) ? 1 : 0},3}`);
}

/** Finds any of the phrases as whole words, the longest first, with any punctuation between them. */
export function phrasePattern(phrases: string[], { anyCase } = { anyCase: true }): RegExp {
  const choices = phrases.map(choiceOf).filter(Boolean);
  const any = choices.sort((a, b) => b.length - a.length).join("|") || "(?!)";
  return new RegExp(
    String.raw`(?<![\p{L}\p{N}])(?:${any})(?![\p{L}\p{N}])`,
    anyCase ? "giu" : "gu",
  );
}

/** Replaces what `pattern` finds, except inside something that `spared` finds. */
export function replacePhrases(
  text: string,
  pattern: RegExp,
  spared: RegExp,
  replacement: string,
): string {
  const spans = [...text.matchAll(spared)];
  return text.replace(pattern, (found: string, at: number) =>
    spans.some(({ index, 0: span }) => index <= at && at + found.length <= index + span.length)
      ? found
      : replacement,
  );
}
