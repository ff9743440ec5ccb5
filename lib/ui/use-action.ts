import { unstable_rethrow, useRouter } from "next/navigation";
import { useState, useSyncExternalStore, useTransition } from "react";
import type { Action, ActionFailure, ActionResult } from "./action-result";

const UNREACHABLE: ActionFailure = {
  ok: false,
  code: "unreachable",
  message: "The server did not answer, or you are signed out. What you typed is still here.",
};

/** Calls an action, and turns a lost connection into a failure like any other. */
export async function callAction<Value>(
  action: Action<Value>,
  input: object,
): Promise<ActionResult<Value>> {
  try {
    return await action(input);
  } catch (error) {
    unstable_rethrow(error);
    return UNREACHABLE;
  }
}

/** False until the page's scripts run. A control used before then would lose its input. */
export function useIsLive(): boolean {
  return useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  );
}

export interface ActionState<Value> {
  /** Reloads the page's data once the action has succeeded. */
  run(input: object, onDone?: (value: Value) => void): void;
  busy: boolean;
  result: ActionResult<Value> | null;
}

export function useAction<Value>(action: Action<Value>): ActionState<Value> {
  const router = useRouter();
  const isLive = useIsLive();
  const [isPending, startTransition] = useTransition();
  const [result, setResult] = useState<ActionResult<Value> | null>(null);

  function run(input: object, onDone?: (value: Value) => void): void {
    setResult(null);
    startTransition(async () => {
      const outcome = await callAction(action, input);
      startTransition(() => {
        setResult(outcome);
        if (!outcome.ok) return;
        onDone?.(outcome.value);
        router.refresh();
      });
    });
  }

  return { run, busy: isPending || !isLive, result };
}
