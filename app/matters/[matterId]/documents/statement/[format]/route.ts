import { guardedRoute } from "@/lib/server/access/guards";
import { getOwnStatement } from "@/lib/server/documents/get-documents";
import { respond } from "../../respond";

export const GET = guardedRoute("award.view", async (grant, _request, { format }) =>
  respond(await getOwnStatement(grant, format)),
);
