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
function formValues(form: HTMLFormElement): Record<string, unknown> {
  const data = new FormData(form);
  const entries = [...new Set(data.keys())].map((name) => {
    const values = data.getAll(name).filter((value) => typeof value === "string" || value.name);
    return name.endsWith("[]") ? [name.slice(0, -2), values] : [name, values[0]];
  });
  return Object.fromEntries(entries);
}

/**
 * A form that keeps what was typed when its action refuses, and says why. A refusal's choices
 * become buttons that send it again with `answers`.
 */
export function ActionForm<Value>(props: ActionFormProps<Value>): ReactNode {
  const { run, busy, result } = useAction(props.action);
  const said = result?.ok && (typeof result.value === "string" ? result.value : props.done);
  const choices = (!result?.ok && result?.choices) || [];

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (props.confirm && !window.confirm(props.confirm)) return;
    const form = event.currentTarget;
    const choice = choices[Number.parseInt(event.nativeEvent.submitter?.dataset.choice ?? "")];
    const answers = choice && { answers: choice.options };
    run({ ...formValues(form), ...props.values, ...answers }, () => props.reset && form.reset());
  }

  return (
    <form method="post" onSubmit={submit} className="space-y-4 print:hidden">
      {props.children}
      {result && !result.ok && (
        <Callout tone={choices.length > 0 ? "caution" : "fault"}>{result.message}</Callout>
      )}
      {choices.map(({ label }, index) => (
        <button key={label} data-choice={index} className="button-quiet mr-3">
          {label}
        </button>
      ))}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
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
