/** The formats and kinds of game that a new club starts with. The manager can change and add. */
import type { Tx } from "@/lib/db/client";

const FORMATS = [
  { id: "open-pairs", name: "Open Pairs", fee: 1000 },
  { id: "in-pairs", name: "I/N Pairs", fee: 1000, masterpointLimit: 300 },
  { id: "swiss-teams", name: "Swiss Teams", fee: 1000, teams: true },
];

const KINDS = [
  { id: "regular", name: "Regular", rating: "regular" },
  { id: "club-championship", name: "Club Championship", rating: "club-championship", allowance: 4 },
  {
    id: "grass-roots",
    name: "Grass Roots Fund",
    rating: "grass-roots",
    fee: 1100,
    allowance: 1,
    allowancePeriod: "month",
    freeMonth: 5,
  },
  {
    id: "membership",
    name: "ACBL Membership",
    rating: "membership",
    membersOnly: true,
    allowance: 1,
  },
  { id: "unit-stac", name: "Unit STaC", rating: "stac", fee: 1200 },
  { id: "district-stac", name: "District STaC", rating: "stac", fee: 1200 },
  { id: "acbl-wide-charity", name: "ACBL-Wide Charity", rating: "acbl-wide-charity", fee: 1100 },
];

export async function addStartingGameTypes(tx: Tx): Promise<void> {
  await tx.gameFormat.createMany({ data: FORMATS.map((row, position) => ({ ...row, position })) });
  await tx.gameKind.createMany({ data: KINDS.map((row, position) => ({ ...row, position })) });
}
