/** Numbers as a scoring form sends them. */
import { z } from "zod";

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
