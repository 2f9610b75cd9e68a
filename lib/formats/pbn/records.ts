/** PBN's syntax: records made of `[Tag "value"]` lines, some followed by rows, among comments. */
import { UserError } from "@/lib/errors/user-error";
import { countOf, decodeText, hasMoreLinesThan } from "../text";

const MAX_PBN_BYTES = 32_000_000;
export const MAX_PBN_RECORDS = 20_000;
/** And as many tags. */
const MAX_PBN_LINES = 420_000;
const MAX_LINE_LENGTH = 20_000;

export interface Row {
  line: number;
  text: string;
}

export interface Tag {
  line: number;
  /** Empty where the file says the value is unknown. */
  value: string;
  rows: Row[];
}

/** Keyed by the tag's name in lower case. */
export type PbnRecord = Map<string, Tag>;

interface NamedTag extends Tag {
  name: string;
  afterBlank: boolean;
}

export function pbnError(line: number, cause: string): UserError {
  return new UserError(`Line ${line}: ${cause}.`, "invalid", undefined, { line, cause });
}

/** A value from the file, cut short enough for a message. */
export function quoted(value: string): string {
  const plain = value.slice(0, 40).replace(/\p{Cc}/gu, " ");
  return `"${plain}${value.length > 40 ? "…" : ""}"`;
}

export function valueOf(record: PbnRecord, name: string): string {
  return record.get(name)?.value ?? "";
}

export function looksLikePbn(text: string): boolean {
  return /^[ \t]*(%[ \t]*PBN\b|\[[ \t]*(Event|Board|Deal|Dealer)[ \t]*["“])/im.test(text);
}

// A tag, the start of a comment, or a run of row text in which quotes protect `;` and `{`.
const TOKEN =
  /\s*(?:\[\s*(\w+)\s*["“]((?:[^\\]|\\.)*?)["”]\s*\]|([;{[])|((?:"(?:[^"\\]|\\.)*"|[^;{])+))/y;
const NEEDED_TAG = /^\s*(board|deal|dealer|vulnerable|scoretable|totalscoretable)\b/i;

export type Warn = (line: number, note: string) => void;

const TAG_LINE = /^\s*\[\s*\w+\s*["“]/;

/**
 * For a comment still open at the end of line `opened`: the last line to skip, if it was never
 * closed. A later comment's brace would otherwise close it, and the boards between would be lost.
 */
function endOfUnclosed(lines: string[], opened: number, warn: Warn): number | null {
  let next = opened;
  while (next < lines.length && !/[{}]/.test(lines[next] ?? "")) next++;
  const inside = lines.slice(opened, next + 1);
  if (/[{}]/.exec(lines[next] ?? "")?.[0] === "}") {
    if (inside.some((line) => /^\s*\[\s*(Deal|ScoreTable)\b/i.test(line))) {
      warn(opened, `a board is inside the comment that ends on line ${next + 1}, and is left out`);
    }
    return null;
  }
  const tag = inside.findIndex((line) => TAG_LINE.test(line));
  const end = tag === -1 ? next : opened + tag;
  warn(opened, `a comment opens with { and never closes, so it is taken to end with line ${end}`);
  return end;
}

function* tagsIn(text: string, warn: Warn): Generator<NamedTag> {
  let tag: NamedTag | undefined;
  let openComment: number | null = null;
  let afterBlank = false;
  let line = 0;
  let skipUntil = 0;
  const lines = text.split(/\r\n|\r|\n/);
  for (const whole of lines) {
    if (++line <= skipUntil) continue;
    if (whole.length > MAX_LINE_LENGTH) throw pbnError(line, "the line is too long to be PBN");
    let rest = whole.trim();
    if (openComment === null && rest === "") afterBlank = true;
    if (openComment === null && rest.startsWith("%")) continue;
    while (rest !== "") {
      if (openComment !== null) {
        const end = rest.indexOf("}");
        if (end === -1) break;
        openComment = null;
        rest = rest.slice(end + 1);
        continue;
      }
      TOKEN.lastIndex = 0;
      const [token = rest, name, value = "", mark, row] = TOKEN.exec(rest) ?? [];
      rest = rest.slice(token.length);
      if (name !== undefined) {
        if (tag) yield tag;
        const plain = value.replace(/\\(["\\])/g, "$1").trim();
        tag = { name: name.toLowerCase(), value: plain, line, rows: [], afterBlank };
        afterBlank = false;
      } else if (mark === "{") openComment = line;
      else if (mark === "[" && NEEDED_TAG.test(rest)) {
        throw pbnError(line, `the tag ${quoted(`[${rest}`)} is cut short or lacks its quotes`);
      } else if (mark) break;
      else if (row?.trim()) tag?.rows.push({ line, text: row.trim() });
    }
    const end = openComment === line ? endOfUnclosed(lines, line, warn) : null;
    if (end === null) continue;
    [openComment, skipUntil] = [null, end];
    afterBlank ||= lines[end - 1]?.trim() === "";
  }
  if (tag) yield tag;
}

const ONCE_A_RECORD = new Set(["event", "board", "deal", "dealer", "vulnerable", "scoretable"]);

/**
 * A blank line should end a record, but mail and editors add and drop them. So a record ends
 * when a tag comes round again, at the last blank line if there was one.
 */
function* groupsIn(text: string, warn: Warn): Generator<NamedTag[]> {
  let group: NamedTag[] = [];
  let names = new Set<string>();
  for (const tag of tagsIn(text, warn)) {
    if (names.has(tag.name)) {
      if (!tag.afterBlank && !ONCE_A_RECORD.has(tag.name)) continue;
      const blank = tag.afterBlank ? -1 : group.findLastIndex((each) => each.afterBlank);
      const carried = blank > 0 ? group.slice(blank) : [];
      const cut = carried.some(({ name }) => name === tag.name) ? 0 : carried.length;
      yield group.slice(0, group.length - cut);
      group = group.slice(group.length - cut);
      names = new Set(group.map(({ name }) => name));
    }
    group.push(tag);
    names.add(tag.name);
  }
  if (group.length > 0) yield group;
}

export function readRecords(bytes: Uint8Array, warn: Warn): PbnRecord[] {
  if (bytes.length > MAX_PBN_BYTES) {
    throw new UserError(`A PBN file can be up to ${MAX_PBN_BYTES / 1e6} MB.`, "too-large");
  }
  const text = decodeText(bytes);
  if (hasMoreLinesThan(text, MAX_PBN_LINES) || countOf(text, "[", MAX_PBN_LINES) > MAX_PBN_LINES) {
    const most = MAX_PBN_LINES.toLocaleString("en-US");
    throw new UserError(`A PBN file can hold up to ${most} lines or tags.`, "too-large");
  }
  const records: PbnRecord[] = [];
  const previous = new Map<string, string>();
  for (const group of groupsIn(text, warn)) {
    if (records.length === MAX_PBN_RECORDS) {
      throw new UserError(`A PBN file can hold up to ${MAX_PBN_RECORDS} boards.`, "too-large");
    }
    const record: PbnRecord = new Map();
    for (const { name, line, rows, value: written } of group) {
      const value = written === "#" ? (previous.get(name) ?? "") : written.replace(/^(##|\?$)/, "");
      previous.set(name, value);
      record.set(name, { line, value, rows });
    }
    records.push(record);
  }
  if (records.length === 0) {
    if (bytes.length === 0) throw new UserError("The file is empty.");
    throw new UserError('This is not a PBN file: it has no tags such as [Board "1"].');
  }
  // BridgeComposer keeps a hand record's title in comments.
  for (const [, name = "", value = ""] of text
    .slice(0, 20_000)
    .matchAll(/^%HR(Title\w+) +"?(.*?)"?\s*$/gm)) {
    records[0]?.set(name.toLowerCase(), { line: 1, value, rows: [] });
  }
  return records;
}

/** Keeps a user's text inside its quotes and on its line. */
export function writeString(text: string): string {
  const plain = text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").replace(/[“”]/g, "'");
  return `"${plain.replace(/["\\]/g, "\\$&")}"`;
}

export function writeTag(name: string, value: string): string {
  return `[${name} ${writeString(value)}]`;
}

export function writeFile(records: string[][]): string {
  const header = ["% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8"];
  return [...header, ...records.flatMap((lines) => [...lines, ""]), ""].join("\r\n");
}
