"use client";

import type { ReactNode, SubmitEvent } from "react";
import type { Action } from "./action-result";
import { Callout } from "./callout";
import { useAction } from "./use-action";

interface ActionFormProps<Value> {
  action: Action<Value>;
  /** Sent with the fields, such as the `matterId`. */
  values?: object;
  submit: string;
  /** The button's name for screen readers, where a page has several with the same words. */
  submitLabel?: string;
  look?: "button" | "button-quiet" | "button-link";
  /** Asked before something that can't be undone. */
  confirm?: string;
  /** Shown on success, unless the action returns a sentence of its own. */
  done?: string;
  /** Empties the fields on success. */
  reset?: boolean;
  disabled?: boolean;
  children?: ReactNode;
}

/** A field named `name[]` gives a list, and a file field with no file gives nothing. */
export function formValues(form: HTMLFormElement): Record<string, unknown> {
  const data = new FormData(form);
  const entries = [...new Set(data.keys())].map((name) => {
    const values = data.getAll(name).filter((value) => typeof value === "string" || value.name);
    return name.endsWith("[]") ? [name.slice(0, -2), values] : [name, values[0]];
  });
  return Object.fromEntries(entries);
}

/** A form that keeps what was typed when its action refuses, and says why. */
export function ActionForm<Value>(props: ActionFormProps<Value>): ReactNode {
  const { run, busy, result } = useAction(props.action);
  const said = result?.ok && (typeof result.value === "string" ? result.value : props.done);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (props.confirm && !window.confirm(props.confirm)) return;
    const form = event.currentTarget;
    run({ ...formValues(form), ...props.values }, () => props.reset && form.reset());
  }

  return (
    <form method="post" onSubmit={submit} className="space-y-4 print:hidden">
      {props.children}
      {result && !result.ok && <Callout tone="fault">{result.message}</Callout>}
      <div className="flex flex-wrap items-center gap-x-4">
        <button
          className={props.look ?? "button"}
          aria-label={props.submitLabel}
          disabled={busy || props.disabled}
        >
          {props.submit}
        </button>
        <span role="status" className="text-muted empty:absolute">
          {said}
        </span>
      </div>
    </form>
  );
}
