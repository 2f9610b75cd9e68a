/** Ties a stored format to the type that the code works with, so that neither can change alone. */
import type { Format } from "./format";

type Named<Value> = {
  [Key in keyof Value as string extends Key ? never : Key]-?: Value[Key];
};

/** Every field of a type, at any depth: `contestants[].players[].name`. */
export type Paths<Value, Above extends string = ""> = Value extends readonly (infer Item)[]
  ? `${Above}[]` | Paths<Item, `${Above}[]`>
  : Value extends object
    ? {
        [Key in keyof Named<Value> & string]:
          Below<Above, Key> | Paths<Named<Value>[Key], Below<Above, Key>>;
      }[keyof Named<Value> & string]
    : never;

type Below<Above extends string, Key extends string> = Above extends "" ? Key : `${Above}.${Key}`;

/** Assignment overlooks an optional field that only one side has, so each is made required. */
type Filled<Value> = Value extends readonly (infer Item)[]
  ? Filled<Item>[]
  : Value extends object
    ? { [Key in keyof Value]-?: Filled<Value[Key]> }
    : Value;

type Strays<A, B> = Exclude<Paths<A>, Paths<B>> | Exclude<Paths<B>, Paths<A>>;

type Agreeing<Working, Stored> = [Strays<Working, Stored>] extends [never]
  ? [Working, Stored, Filled<Working>, Filled<Stored>] extends [
      Stored,
      Working,
      Filled<Stored>,
      Filled<Working>,
    ]
    ? unknown
    : "A field's type differs between the working type and its stored schema"
  : Record<Strays<Working, Stored>, "is only in the working type, or only in its schema">;

/** `holding<Plan>()(format)` compiles only while the newest version is exactly a `Plan`. */
export function holding<Working>(): <Stored>(
  format: Format<Stored> & Agreeing<Working, Stored>,
) => Format<Working> {
  return (format) => format as Format<unknown> as Format<Working>;
}
