import type { Choice } from "@/lib/errors";

export interface ActionFailure {
  ok: false;
  code: string;
  message: string;
  choices?: Choice[];
}

export type ActionResult<Value = void> = { ok: true; value: Value } | ActionFailure;

export type Action<Value = void> = (input: object) => Promise<ActionResult<Value>>;
