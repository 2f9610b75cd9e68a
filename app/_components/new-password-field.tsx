"use client";

import { type ReactNode, useState } from "react";
import { Check, Field } from "./fields";

/** It is typed only once, so there is a way to read it back. */
export function NewPasswordField(): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <Field
        label="Choose a password"
        name="password"
        type={shown ? "text" : "password"}
        autoComplete="new-password"
        autoCapitalize="none"
        spellCheck={false}
        hint="At least 8 characters. A few ordinary words work well."
        minLength={8}
        required
      />
      <Check
        label="Show what I type"
        checked={shown}
        onChange={({ target }) => setShown(target.checked)}
        className="noscript:hidden"
      />
    </div>
  );
}
