/** The facts of a director call: plain JSON, addressed by paths such as `revokes.0.trick`. */

export type Facts = Readonly<Record<string, unknown>>;

export function isFacts(value: unknown): value is Facts {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function child(parent: unknown, key: string): unknown {
  if (typeof parent !== "object" || parent === null || !Object.hasOwn(parent, key)) {
    return undefined;
  }
  return (parent as Facts)[key];
}

/** Undefined for a fact that is missing or null. */
export function factAt(facts: Facts, path: string): unknown {
  return path.split(".").reduce<unknown>(child, facts) ?? undefined;
}

function replaced(parent: unknown, keys: string[], value: unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return value;
  const next = replaced(child(parent, key), rest, value);

  if (/^\d+$/.test(key)) {
    const list: unknown[] = Array.isArray(parent) ? [...(parent as unknown[])] : [];
    list[Number(key)] = next;
    while (list.length > 0 && list.at(-1) === undefined) list.pop();
    return list.length > 0 ? list : undefined;
  }
  const entries = Object.entries({ ...(isFacts(parent) && parent), [key]: next });
  const kept = entries.filter((entry) => entry[1] !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** A copy with one fact set. Undefined removes it, and any container that leaves empty. */
export function withFact(facts: Facts, path: string, value: unknown): Facts {
  const changed = replaced(facts, path.split("."), value);
  return isFacts(changed) ? changed : {};
}
