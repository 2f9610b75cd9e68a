"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";

export function PrintButton(): ReactNode {
  return (
    <button type="button" className="btn noscript:hidden" onClick={() => window.print()}>
      <Printer aria-hidden size={20} /> Print
    </button>
  );
}
