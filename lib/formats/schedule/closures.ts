/** Reads a sentence such as "No game on Nov 11" or "Closed Dec 21 to Jan 2". */
import { NO_GAME, noGame } from "./details";
import type { DateGroup } from "./line-dates";
import type { Closure } from "./schedule";

/** Words after which a date is a day of play: "No game Nov 25, play resumes Nov 30". */
const PLAY_GOES_ON =
  /\b(?:resum\w+|re-?open\w*|returns?|back|again|next game|see you|moved|rescheduled|make-?up|instead|but|except)\b/i;
const UNTIL = /\b(?:until|till|before)\s*$/i;

/** The sentence that a date stands in, as the words before it and the words after. */
function sentenceAround(group: DateGroup, dateless: string): [string, string] {
  const ends = /(?<!\b(?:St|Dr|Mr|Mrs|[ap]\.m))[.!?](?: |$)/;
  return [
    dateless.slice(0, group.start).split(ends).at(-1) ?? "",
    dateless.slice(group.end).split(ends)[0] ?? "",
  ];
}

function isClosed(before: string, after: string): boolean {
  if (UNTIL.test(before)) return false;
  if (NO_GAME.test(before)) return !PLAY_GOES_ON.test(before.split(NO_GAME).at(-1) ?? "");
  return NO_GAME.test(after) && !after.split(NO_GAME)[0]?.includes(";");
}

/** A line may also name days that are played, and those are left out. */
export function closuresIn(text: string, groups: DateGroup[]): Closure[] {
  const dateless = groups.reduce(
    (words, { start, end }) => words.slice(0, start) + " ".repeat(end - start) + words.slice(end),
    text,
  );
  const lead = text.slice(0, groups[0]?.start);
  return groups.flatMap((group, index): Closure[] => {
    const [before, after] = sentenceAround(group, dateless);
    if (groups.length > 1 ? !isClosed(before, after) : UNTIL.test(before)) return [];
    const following = text.slice(group.end, groups[index + 1]?.start);
    const own = following.split(/[.!;](?: |$)/)[0] ?? "";
    const reason = [PLAY_GOES_ON.test(own) ? "" : own, index === 0 ? lead.split(NO_GAME)[0] : ""]
      .map((words = "") => noGame(words.replace(NO_GAME, " ")).reason)
      .find((words) => words && !/^(?:there|the|we|note|and|or)\b/i.test(words));
    const { dates, range } = group;
    if (range && dates[0]) return [{ from: dates[0], to: dates.at(-1), reason }];
    return dates.map((from) => ({ from, reason }));
  });
}
