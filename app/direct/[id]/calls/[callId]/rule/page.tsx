import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CallDesk } from "@/app/_components/wizard/call-desk";
import { callDesk } from "@/lib/club/calls/desk";
import { load } from "@/lib/web/context";

export const metadata: Metadata = { title: "Director call" };

export default async function RulePage(props: {
  params: Promise<{ id: string; callId: string }>;
}): Promise<ReactNode> {
  const { id, callId } = await props.params;
  const desk = await load((ctx) => callDesk(ctx, id, callId));
  return <CallDesk desk={desk} callId={callId} />;
}
