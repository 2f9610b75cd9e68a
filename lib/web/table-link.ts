/** Where a QR code leads. It is worked out for each request, since a laptop changes networks. */
import { cache } from "react";
import { reachOf } from "@/lib/addresses/reach";
import { getComputer } from "@/lib/club/computer/controls";
import { chosenAddress } from "@/lib/club/room/address";
import { localUrl, type RoomAddress, roomAddresses } from "@/lib/server/addresses";
import { currentContext, currentOrigin } from "./context";

export interface PhoneAddress {
  origin: string;
  /** Likeliest first. Empty where the club is reached by a name, or through a proxy. */
  offered: RoomAddress[];
  chosen?: RoomAddress;
}

export const phoneAddress = cache(async (): Promise<PhoneAddress> => {
  const used = await currentOrigin();
  const { publicUrl, listening } = getComputer();
  const { host, port } = listening();
  const own = publicUrl ? [] : roomAddresses(host, port);
  // A director at the server's keyboard sees `localhost`, which no phone can reach.
  const isHere = reachOf(used) === "computer";
  const offered = isHere || own.some(({ url }) => url === used) ? own : [];
  const chosen = await chosenAddress(await currentContext(), offered);
  const likeliest = isHere ? (publicUrl ?? own[0]?.url ?? localUrl(host, port)) : used;
  return { origin: chosen?.url ?? likeliest, offered, chosen };
});

export async function phoneOrigin(): Promise<string> {
  return (await phoneAddress()).origin;
}

export async function tableLink(code: string): Promise<string> {
  return `${await phoneOrigin()}/t/${code}`;
}
