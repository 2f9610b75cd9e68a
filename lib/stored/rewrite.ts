/** Changes the text at one path of a JSON value, and nothing else in it. */

/** `holder` is the object that the text is a field of. */
export type Rewrite = (text: string, holder: unknown) => string;

function rewritten(value: unknown, keys: string[], rewrite: Rewrite, holder: unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return typeof value === "string" ? rewrite(value, holder) : value;
  if (key === "[]") {
    if (!Array.isArray(value)) return value;
    return value.map((item) => rewritten(item, rest, rewrite, holder));
  }
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return value;
  const field = (value as Record<string, unknown>)[key];
  return { ...value, [key]: rewritten(field, rest, rewrite, value) };
}

/** A path is written `contestants[].teamName`. The empty path is the value itself. */
export function rewriteAt(value: unknown, path: string, rewrite: Rewrite): unknown {
  return rewritten(value, path.match(/\[\]|[^.[\]]+/g) ?? [], rewrite, null);
}
