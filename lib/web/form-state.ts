import type { Rescoring } from "@/lib/games/rescoring";

export interface FormState<Data = never> {
  error?: string;
  /** The name of the control that the error is about. */
  field?: string;
  /** With an error: what the user must agree to before the same write is sent again. */
  rescoring?: Rescoring;
  message?: string;
  /** An address for the user to copy and pass on, shown under the message. */
  link?: string;
  data?: Data;
}

export type FormAction<Data = never> = (
  previous: FormState<Data>,
  form: FormData,
) => Promise<FormState<Data>>;
