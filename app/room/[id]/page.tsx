import type { Metadata } from "next";
import type { ReactNode } from "react";
import { roomDisplay } from "@/lib/club/room/display";
import { load } from "@/lib/web/context";
import { Display } from "./display";

export const metadata: Metadata = { title: "Room display" };

export default async function RoomPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const display = await load((ctx) => roomDisplay(ctx, id));
  return <Display initial={display} />;
}
