export interface FormState<Data = never> {
  error?: string;
  /** The name of the control that the error is about. */
  field?: string;
  message?: string;
  /** An address for the user to copy and pass on, shown under the message. */
  link?: string;
  data?: Data;
}

export type FormAction<Data = never> = (
  previous: FormState<Data>,
  form: FormData,
) => Promise<FormState<Data>>;
