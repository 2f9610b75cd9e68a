"use client";

import type { ReactNode } from "react";
import { Page } from "./_components/page-frame";

export default function ErrorPage(): ReactNode {
  return (
    <Page
      title="This page did not load"
      lead="Everything that was saved is safe. Check the connection, then try again."
      narrow
    >
      <button type="button" className="btn btn-primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Page>
  );
}
