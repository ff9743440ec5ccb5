import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface ControlIds {
  id: string;
  "aria-describedby"?: string;
  className: string;
}

function Field(props: Labelled & { control(ids: ControlIds): ReactNode }): ReactNode {
  const id = useId();
  const hintId = props.hint ? `${id}-hint` : undefined;
  return (
    <div className="max-w-xl min-w-0">
      <label htmlFor={id} className="block font-semibold">
        {props.label}
      </label>
      {props.control({ id, "aria-describedby": hintId, className: "input mt-1" })}
      {props.hint && (
        <p id={hintId} className="text-muted mt-1 text-sm">
          {props.hint}
        </p>
      )}
    </div>
  );
}

export function InputField({
  label,
  hint,
  ...input
}: Labelled & ComponentProps<"input">): ReactNode {
  return <Field label={label} hint={hint} control={(ids) => <input {...ids} {...input} />} />;
}

export function TextAreaField({
  label,
  hint,
  ...area
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field label={label} hint={hint} control={(ids) => <textarea rows={3} {...ids} {...area} />} />
  );
}

export function SelectField({
  label,
  hint,
  ...select
}: Labelled & ComponentProps<"select">): ReactNode {
  return <Field label={label} hint={hint} control={(ids) => <select {...ids} {...select} />} />;
}

/** A tick box, or with `type="radio"` one of a set. */
export function ChoiceField({
  label,
  hint,
  ...input
}: Labelled & ComponentProps<"input">): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="flex max-w-prose gap-3">
      <input id={id} type="checkbox" aria-describedby={hintId} className="mt-0.5" {...input} />
      <div className="min-w-0">
        <label htmlFor={id} className="block cursor-pointer font-semibold">
          {label}
        </label>
        {hint && (
          <div id={hintId} className="text-muted text-sm">
            {hint}
          </div>
        )}
      </div>
    </div>
  );
}
