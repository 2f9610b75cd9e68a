/** A draw as it travels in an address or a form: `1.4~2.3.7~5` is a match, a three-way and a bye. */
import { UserError } from "@/lib/errors/user-error";
import type { Draw } from "@/lib/movement/swiss/draw";
import type { Plan } from "../plan";

/** Teams are written by their labels, which in a club's own game are their numbers. */
export function writeDraw({ contestants }: Plan, { matches, threeWays, bye }: Draw): string {
  const label = (id: string): string => contestants.find((team) => team.id === id)?.label ?? "";
  const groups = [...matches, ...threeWays, ...(bye === null ? [] : [[bye]])];
  return groups.map((group) => group.map(label).join(".")).join("~");
}

export function teamLabeled({ contestants }: Plan, label: string): string {
  const team = contestants.find((each) => each.label === label);
  if (!team) throw new UserError("That draw names a team that is not in this game.", "conflict");
  return team.id;
}

export function readDraw(plan: Plan, text: string): Draw {
  const groups = text
    .split("~")
    .map((group) => group.split(".").map((label) => teamLabeled(plan, label)));
  const byes = groups.filter((group) => group.length === 1).flat();
  if (byes.length > 1) throw new UserError("Only one team can have the bye.");
  return {
    matches: groups.filter((group): group is [string, string] => group.length === 2),
    threeWays: groups.filter((group) => group.length > 2),
    bye: byes[0] ?? null,
  };
}
