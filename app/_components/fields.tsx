/** Labeled form controls. Any other attribute passes through to the control. */
import { type ComponentProps, type ReactNode, useId } from "react";

interface Labels {
  label: ReactNode;
  hint?: ReactNode;
  /** For the wrapper, to place it in a grid. */
  className?: string;
}

interface Wiring {
  id: string;
  className: string;
  "aria-describedby"?: string;
}

function Labeled(props: Labels & { control: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = props.hint ? `${id}-hint` : undefined;
  return (
    <div className={`min-w-0 space-y-1 ${props.className ?? ""}`}>
      <label htmlFor={id} className="block font-semibold">
        {props.label}
      </label>
      {props.control({ id, className: "input", "aria-describedby": hintId })}
      {props.hint && (
        <p id={hintId} className="text-sm text-muted">
          {props.hint}
        </p>
      )}
    </div>
  );
}

export function Field({
  label,
  hint,
  className,
  ...input
}: Labels & ComponentProps<"input">): ReactNode {
  return (
    <Labeled
      label={label}
      hint={hint}
      className={className}
      control={(wiring) => <input {...wiring} {...input} />}
    />
  );
}

export function TextArea({
  label,
  hint,
  className,
  ...area
}: Labels & ComponentProps<"textarea">): ReactNode {
  return (
    <Labeled
      label={label}
      hint={hint}
      className={className}
      control={(wiring) => <textarea rows={3} {...wiring} {...area} />}
    />
  );
}

type SelectProps = Labels &
  ComponentProps<"select"> & { options: { value: string | number; label: string }[] };

export function Select({ label, hint, className, options, ...select }: SelectProps): ReactNode {
  const choices = options.map((option) => (
    <option key={option.value} value={option.value}>
      {option.label}
    </option>
  ));
  return (
    <Labeled
      label={label}
      hint={hint}
      className={className}
      control={(wiring) => (
        <select {...wiring} {...select}>
          {choices}
        </select>
      )}
    />
  );
}

/** A checkbox, or with `type="radio"` one of a set. */
export function Check({
  label,
  hint,
  className = "",
  ...input
}: Labels & ComponentProps<"input">): ReactNode {
  return (
    <label className={`flex min-h-12 cursor-pointer items-center gap-3 ${className}`}>
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
    </label>
  );
}
