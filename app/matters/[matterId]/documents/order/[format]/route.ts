import { guardedRoute } from "@/lib/server/access/guards";
import { getOrder } from "@/lib/server/documents/get-documents";
import { respond } from "../../respond";

export const GET = guardedRoute("matter.view", async (grant, _request, { format }) =>
  respond(await getOrder(grant, format)),
);
