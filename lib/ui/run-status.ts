export const STATUS_TITLES = {
  queued: "Waiting",
  running: "Under way",
  done: "Done",
  failed: "Failed",
  cancelled: "Cancelled",
};

export interface RunView {
  id: string;
  status: keyof typeof STATUS_TITLES;
  progress: number;
  message: string;
}

export function isUnderWay(run: Pick<RunView, "status"> | null): boolean {
  return run?.status === "queued" || run?.status === "running";
}
