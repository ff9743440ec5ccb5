"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { ActionForm } from "./action-form";
import type { Action } from "./action-result";
import { Callout } from "./callout";
import { isUnderWay, type RunView } from "./run-status";

const POLL_MILLISECONDS = 400;

interface RunProgressProps {
  run: RunView;
  /** Such as "Dividing the fund". */
  title: string;
  cancel?: Action;
}

/** Follows a run, and reloads the page when it ends. For a run that is done it shows nothing. */
export function RunProgress({ run, title, cancel }: RunProgressProps): ReactNode {
  const router = useRouter();
  const [polled, setPolled] = useState(run);
  const isFollowed = isUnderWay(run);

  useEffect(() => {
    if (!isFollowed) return;
    const leaving = new AbortController();
    async function poll(): Promise<void> {
      const response = await fetch(`/api/runs/${run.id}`, { signal: leaving.signal });
      if (!response.ok) return;
      const state: RunView = await response.json();
      setPolled(state);
      if (isUnderWay(state)) return;
      clearInterval(timer);
      router.refresh();
    }
    // A server that is restarting will answer a later poll.
    const timer = setInterval(() => poll().catch(() => {}), POLL_MILLISECONDS);
    return () => {
      clearInterval(timer);
      leaving.abort();
    };
  }, [isFollowed, router, run.id]);

  if (run.status === "done") return null;
  if (run.status === "cancelled") return <Callout tone="caution">The job was cancelled.</Callout>;
  if (run.status === "failed")
    return (
      <Callout tone="fault" title="This could not be finished">
        {run.message}
      </Callout>
    );

  const { progress, message } = polled.id === run.id ? polled : run;
  return (
    <div className="card max-w-3xl space-y-3">
      <p className="flex justify-between gap-4 font-semibold">
        {title}
        <span aria-hidden className="text-muted">
          {Math.floor(100 * progress)}%
        </span>
      </p>
      <progress aria-label={title} value={progress} />
      <p role="status" className="text-muted text-sm">
        {message || "Waiting its turn"}. You can leave this page and come back.
      </p>
      {cancel && (
        <ActionForm
          action={cancel}
          values={{ runId: run.id }}
          submit="Cancel"
          look="button-quiet"
        />
      )}
    </div>
  );
}
