import type { Metadata } from "next";
import type { ReactNode } from "react";
import { atTable, plainCode } from "@/lib/club/room/at-table";
import { tableView } from "@/lib/club/room/table-view";
import type { TableView } from "@/lib/device/table-view";
import { isUserError } from "@/lib/errors/user-error";
import { currentContext } from "@/lib/web/context";
import { CodeForm } from "../code-form";
import { TablePhone } from "./table-phone";

export const metadata: Metadata = { title: "Your table", robots: { index: false } };

async function viewOrRefusal(code: string): Promise<TableView | string> {
  try {
    return await tableView(await atTable(await currentContext(), code));
  } catch (error) {
    if (isUserError(error)) return error.message;
    throw error;
  }
}

export default async function TablePage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const code = plainCode((await params).code);
  const view = await viewOrRefusal(code);
  return typeof view === "string" ? (
    <CodeForm typed={code} error={view} />
  ) : (
    <TablePhone code={code} initial={view} />
  );
}
