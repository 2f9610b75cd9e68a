/** The notation of the `ns_adjusted` and `ew_adjusted` columns, read and written. */
import Fraction from "fraction.js";
import type { Adjustment, Award, WeightedScore } from "@/lib/bridge/adjustment";
import { isPassOut } from "@/lib/bridge/contract";
import { MAX_WEIGHTED_SCORES } from "../results/limits";
import { isNotPlayed, singleScore } from "../results/play";
import { type FileLocation, quote, type Source } from "../results/source";
import { parseAverage, parseNumber, parseScore } from "../results/values";

type Cell = Award | "not-played";

function parseAssigned(text: string): number | null {
  return isPassOut(text) ? 0 : parseScore(text);
}

/** `30% 650`, `1/3 400` or `30% of 650`. */
function parseWeighted(text: string): WeightedScore | null {
  const match =
    /^(?:(\d{1,3}(?:[.,]\d{1,4})?) ?%|(\d{1,3}) ?\/ ?([1-9]\d{0,2}) )(?: ?(?:of|x|×))?(.+)$/i.exec(
      text.trim(),
    );
  const nsScore = match ? parseAssigned(match[4] ?? "") : null;
  if (!match || nsScore === null) return null;
  const weight = match[1]
    ? new Fraction(match[1].replace(",", ".")).div(100)
    : new Fraction(Number(match[2]), Number(match[3]));
  return { weight: weight.toFraction(), nsScore };
}

function readCell(typed: string, source: Source, location: FileLocation): Cell {
  const text = typed
    .normalize("NFKC")
    .replaceAll("⁄", "/")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/\s+/g, " ");
  if (isNotPlayed(text)) return "not-played";
  if (/^table$/i.test(text)) return { kind: "table" };
  const average = parseAverage(text);
  if (average) return { kind: "average", average };
  const nsScore = parseAssigned(text);
  if (nsScore !== null) return singleScore(nsScore);
  const percent = text.endsWith("%") ? parseNumber(text.slice(0, -1)) : null;
  if (percent !== null && percent >= 0 && percent <= 100) return { kind: "percent", percent };

  const parts = text.split(/[&;]|\band\b|\+(?= ?[\d.]+ ?[%/])/i, MAX_WEIGHTED_SCORES + 1);
  if (parts.length > MAX_WEIGHTED_SCORES) {
    throw source.error(location, `a weighted score can have at most ${MAX_WEIGHTED_SCORES} parts`);
  }
  const scores = parts.flatMap((part) => parseWeighted(part) ?? []);
  if (scores.length < parts.length) {
    const examples = "A+, A, A-, NP, 650 or 30% 650 & 70% -100";
    throw source.error(location, `${quote(typed)} is not an adjusted score such as ${examples}`);
  }
  const total = scores.reduce((sum, { weight }) => sum.add(weight), new Fraction(0));
  if (!total.equals(1)) {
    const sum = total.mul(100).round(2).valueOf();
    throw source.error(location, `the weights in ${quote(typed)} add up to ${sum}%, not 100%`);
  }
  return { kind: "scores", scores: scores.filter(({ weight }) => weight !== "0") };
}

export function readAdjusted(
  nsText: string,
  ewText: string,
  source: Source,
  location: FileLocation,
): Adjustment {
  if (nsText === "") {
    const fix = 'fill in ns_adjusted too, with "table" if North-South keep their result';
    throw source.error(location, `only ew_adjusted is given; ${fix}`);
  }
  const ns = readCell(nsText, source, location);
  if (ewText === "" && ns !== "not-played" && ns.kind !== "scores") {
    throw source.error(location, `${quote(nsText)} needs East-West's score in ew_adjusted as well`);
  }
  const ew = ewText === "" ? ns : readCell(ewText, source, location);
  if (ns === "not-played" && ew === "not-played") return { kind: "not-played" };
  if (ns === "not-played" || ew === "not-played") {
    throw source.error(location, "a board cannot be not played (NP) for one side only");
  }
  return { kind: "assigned", ns, ew };
}

/** Null for an award under Law 12C1e, which has no notation. */
export function writeAward(award: Award): string | number | null {
  switch (award.kind) {
    case "average":
      return award.average;
    case "percent":
      return `${award.percent}%`;
    case "table":
      return "table";
    case "self-inflicted":
      return null;
    case "scores": {
      const [only, ...others] = award.scores;
      if (only && others.length === 0) return only.nsScore;
      const parts = award.scores.map(({ weight, nsScore }) => {
        const percent = new Fraction(weight).mul(100);
        return `${percent.d === 1n ? `${percent.n}%` : weight} ${nsScore}`;
      });
      return parts.join(" & ");
    }
  }
}
