"use client";

import { type ReactNode, useEffect, useState } from "react";
import { knownFault } from "@/lib/web/send/request";
import { Page } from "./_components/page-frame";

export default function ErrorPage(): ReactNode {
  const [fault, setFault] = useState<string>();
  useEffect(() => void knownFault().then(setFault), []);
  return (
    <Page
      title="This page did not load"
      lead={`Everything that was saved is safe. ${fault ?? "Check the connection, then try again."}`}
      narrow
    >
      <button type="button" className="btn btn-primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Page>
  );
}
