/** Numbers as a scoring form sends them. */
import { z } from "zod";
import { parse } from "../input";

interface Range {
  min: number;
  max: number;
  whole?: boolean;
}

/** Commas between thousands are dropped, and any other is taken as a decimal point. */
function readFigure(value: unknown): unknown {
  if (typeof value !== "string") return value ?? null;
  const typed = value.trim().replace("−", "-");
  if (typed === "") return null;
  const grouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed);
  const plain = typed.replaceAll(",", grouped ? "" : ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : value;
}

/** Null when left empty. `what` begins the sentence of refusal: "Strat B's limit". */
export function optionalFigure(what: string, range: Range): z.ZodType<number | null, unknown> {
  const { min, max, whole } = range;
  const fault = `${what} must be a ${whole ? "whole " : ""}number from ${min} to ${max}.`;
  const number = z.number(fault).min(min, fault).max(max, fault);
  return z.preprocess(readFigure, (whole ? number.int(fault) : number).nullable());
}

/** One field of a form whose names are not known ahead, so that a refusal can name it. */
export function parseField<Value>(
  schema: z.ZodType<Value, unknown>,
  name: string,
  value: unknown,
): Value {
  return parse(z.object({ [name]: schema }), { [name]: value })[name] as Value;
}

/** The current values of just the fields that a form sent, since it left the others alone. */
export function shownIn<Values extends object>(sent: Values, current: NoInfer<Values>): Values {
  return Object.fromEntries(Object.entries(current).filter(([name]) => name in sent)) as Values;
}
