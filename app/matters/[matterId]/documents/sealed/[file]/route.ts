import { guardedRoute } from "@/lib/server/access/guards";
import { getSealed } from "@/lib/server/documents/get-documents";
import { respond } from "../../respond";

export const GET = guardedRoute("results.view", async (grant, request, { file }) => {
  const query = new URL(request.url).searchParams;
  const which = { recordNumber: query.get("record"), firmId: query.get("firm") };
  return respond(await getSealed(grant, file, which));
});
