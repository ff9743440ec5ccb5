import { guardedRoute, refuse } from "@/lib/server/access/guards";
import { download } from "@/lib/server/download";
import { readAllocationRun } from "@/lib/server/runs/read-awards";
import { writeCsvForExcel } from "@/lib/tables/write-csv";
import { awardRows } from "../award-rows";

const HEADINGS = ["firm", "award", "share", "interval low", "interval high"];

export const GET = guardedRoute("results.view", async (grant, request) => {
  const run = await readAllocationRun(
    grant,
    new URL(request.url).searchParams.get("run") ?? undefined,
  );
  if (!run) return refuse("hidden");
  const dollars = (cents?: number): string => (cents === undefined ? "" : (cents / 100).toFixed(2));
  const rows = awardRows(run.allocation).map(({ name, cents, share, lowCents, highCents }) => [
    name,
    dollars(cents),
    share,
    dollars(lowCents),
    dollars(highCents),
  ]);
  return download("awards.csv", writeCsvForExcel([HEADINGS, ...rows]));
});
