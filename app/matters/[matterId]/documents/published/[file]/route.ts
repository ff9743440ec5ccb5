import { guardedRoute } from "@/lib/server/access/guards";
import { getPublished } from "@/lib/server/documents/get-documents";
import { respond } from "../../respond";

export const GET = guardedRoute("proposal.view", async (grant, _request, { file }) =>
  respond(await getPublished(grant, file)),
);
