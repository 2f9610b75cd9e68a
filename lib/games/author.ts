/** Who made an entry, a margin report or a change, without naming a person. */
import { tableName } from "./names";

const AUTHOR_NAMES = {
  director: "Director",
  player: "Player",
  table: "Table",
  system: "Topboard",
  visitor: "Visitor",
  file: "Imported file",
};

/** The columns as they are stored. Only a table's phone has a section and a table. */
export interface Authored {
  author: keyof typeof AUTHOR_NAMES;
  authorSection: string | null;
  authorTable: number | null;
}

/** `Director`, `Table 3`, or in a game of several sections `Table A3`. */
export function authorName(by: Authored, sections: number): string {
  const at = { section: by.authorSection, table: by.authorTable };
  return tableName(at, sections) ?? AUTHOR_NAMES[by.author];
}
