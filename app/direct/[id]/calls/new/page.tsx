import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CallDesk } from "@/app/_components/wizard/call-desk";
import { callDesk } from "@/lib/club/calls/desk";
import { load } from "@/lib/web/context";

export const metadata: Metadata = { title: "New director call" };

export default async function NewCallPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await props.params;
  const desk = await load((ctx) => callDesk(ctx, id));
  return <CallDesk desk={desk} />;
}
