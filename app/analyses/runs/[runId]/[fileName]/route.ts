import { guardedRoute, refuse } from "@/lib/server/access/guards";
import { openDownload } from "@/lib/server/analyses/downloads";
import { download } from "@/lib/server/download";

export const GET = guardedRoute("user", async (grant, _, { runId, fileName }) => {
  const body = /^[\w.-]+$/.test(runId + fileName) && (await openDownload(grant, runId, fileName));
  return body ? download(fileName, body) : refuse("hidden");
});
