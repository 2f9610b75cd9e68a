import type { ReactNode } from "react";
import { Field } from "./fields";

export function NewPasswordField(): ReactNode {
  return (
    <Field
      label="Choose a password"
      name="password"
      type="password"
      autoComplete="new-password"
      hint="At least 8 characters. A few ordinary words work well."
      minLength={8}
      required
    />
  );
}
