"use client";

import type { ReactNode } from "react";
import ErrorPage from "./error";
import "./globals.css";

/** In place of the layout, which cannot be drawn while the database is down. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en-US">
      <body>
        <title>This page did not load</title>
        <main className="mx-auto max-w-5xl px-4 py-6">
          <ErrorPage />
        </main>
      </body>
    </html>
  );
}
