/**
 * Every edit names the version it began from, so that a page left open never undoes a later change.
 * A page gives `versionOf(values)` to its form as `base`, and the use case calls `rebase`.
 */
import { createHash } from "node:crypto";
import { z } from "zod";
import { canonicalJson } from "@/lib/equality/deep-equal";
import { UserError } from "@/lib/errors/user-error";
import { parse } from "./input";

function digestOf(value: unknown): string {
  return createHash("sha256")
    .update(canonicalJson(value ?? null))
    .digest("base64url")
    .slice(0, 11);
}

/** A digest of each value, so that writes to anything else are no obstacle. */
export function versionOf(values: object): string {
  const digests = Object.entries(values).map(([name, value]) => [name, digestOf(value)]);
  return new URLSearchParams(digests).toString();
}

function baseOf(input: unknown): URLSearchParams {
  return new URLSearchParams(parse(z.object({ base: z.string().optional() }), input).base);
}

function overtaken(field?: string): UserError {
  return new UserError(
    "Someone changed this after you opened the page, so nothing was saved. Reload to see their change.",
    "conflict",
    field,
  );
}

/** For an action that replaces all of `current` at a stroke, and so has nothing to merge. */
export function requireUnchanged(input: unknown, current: object): void {
  const began = baseOf(input);
  for (const [name, value] of Object.entries(current)) {
    if (began.has(name) && began.get(name) !== digestOf(value)) throw overtaken();
  }
}

/**
 * What to save. A value that the editor left alone keeps whatever it has become since; one that both
 * changed is refused. Input with no `base` replaces everything. Call it with the row locked, and
 * with `current` in the same shape as `edited`.
 */
export function rebase<Values extends object>(
  input: unknown,
  edited: Values,
  current: NoInfer<Values>,
): Values {
  const began = baseOf(input);
  const saved = { ...edited };
  for (const name of Object.keys({ ...current, ...edited }) as (keyof Values & string)[]) {
    const [was, mine, theirs] = [began.get(name), digestOf(edited[name]), digestOf(current[name])];
    if (was === null || theirs === was || theirs === mine) continue;
    if (mine !== was) throw overtaken(name);
    saved[name] = current[name];
  }
  return saved;
}
