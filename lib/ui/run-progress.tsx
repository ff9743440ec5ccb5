"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import type { Action } from "./action-result";
import { ActionForm } from "./action-form";
import { Callout } from "./callout";

const POLL_MILLISECONDS = 400;

export interface RunView {
  id: string;
  status: "queued" | "running" | "done" | "failed" | "cancelled";
  progress: number;
  message: string;
}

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
  const isUnderWay = run.status === "queued" || run.status === "running";

  useEffect(() => {
    if (!isUnderWay) return;
    const leaving = new AbortController();
    async function poll(): Promise<void> {
      const response = await fetch(`/api/runs/${run.id}`, { signal: leaving.signal });
      if (!response.ok) return;
      const state: RunView = await response.json();
      setPolled(state);
      if (state.status === "queued" || state.status === "running") return;
      clearInterval(timer);
      router.refresh();
    }
    // A server that is restarting will answer a later poll.
    const timer = setInterval(() => poll().catch(() => {}), POLL_MILLISECONDS);
    return () => {
      clearInterval(timer);
      leaving.abort();
    };
  }, [isUnderWay, router, run.id]);

  if (run.status === "done") return null;
  if (run.status === "cancelled") return <Callout tone="caution">The job was cancelled.</Callout>;
  if (run.status === "failed") return <Callout tone="fault">{run.message}</Callout>;

  const { progress, message } = polled.id === run.id ? polled : run;
  return (
    <div className="card space-y-3">
      <p className="font-semibold">{title}</p>
      <progress aria-label={title} value={progress} />
      <p role="status" className="text-muted text-sm">
        {message || "Waiting for a worker"}. You can leave this page and come back.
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
