import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { plainCode } from "@/lib/club/room/at-table";
import { type Query, queryOf } from "@/lib/web/query";
import { CodeForm } from "./code-form";

export const metadata: Metadata = { title: "Score at your table" };

export default async function TableCodePage({
  searchParams,
}: {
  searchParams: Query;
}): Promise<ReactNode> {
  const code = plainCode((await queryOf(searchParams)).code ?? "");
  if (code) redirect(`/t/${code}`);
  return <CodeForm />;
}
