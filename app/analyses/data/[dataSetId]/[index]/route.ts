import { guardedRoute, refuse } from "@/lib/server/access/guards";
import { storeChunk } from "@/lib/server/analyses/upload";
import { idField } from "@/lib/server/fields";

export const PUT = guardedRoute("user", async (grant, request, { dataSetId, index }) => {
  if (!idField.safeParse(dataSetId).success) return refuse("hidden");
  await storeChunk(grant, dataSetId, Number(index), request.body ?? []);
  return new Response(null, { status: 204 });
});
