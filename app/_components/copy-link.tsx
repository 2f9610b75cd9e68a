"use client";

import { type ReactNode, useRef, useState } from "react";

/** An address to pass on. Plain http has no clipboard, so there it is selected for copying. */
export function CopyLink({ link }: { link: string }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState("Copy");

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setLabel("Copied");
    } catch {
      setLabel("Selected");
    }
  }

  return (
    <div className="flex gap-2">
      <input ref={box} readOnly value={link} aria-label="Link" className="input" />
      <button type="button" className="btn noscript:hidden" onClick={() => void copy()}>
        {label}
      </button>
    </div>
  );
}
