/** What the desk's two forms edit, in the shape in which they are typed. */
import type { Member } from "@/lib/db/client";
import type { Contestant } from "@/lib/games/plan";
import { type TypedNumber, typedNumberOf } from "../identity/fields";

export interface SeatDetails {
  stationary: boolean;
  teamName: string;
}

export function seatDetailsOf({ stationary = false, teamName = "" }: Contestant): SeatDetails {
  return { stationary, teamName };
}

export interface VisitorDetails {
  name: string;
  acblNumber: TypedNumber;
  masterpoints: number | null;
}

export function visitorDetailsOf(member: Member): VisitorDetails {
  return {
    name: member.name,
    acblNumber: typedNumberOf(member),
    masterpoints: member.masterpoints,
  };
}
