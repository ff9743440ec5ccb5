import { guardedRoute } from "@/lib/server/access/guards";
import { databaseAnswers } from "@/lib/server/database/database-answers";

export const dynamic = "force-dynamic";

/** The web process answers 503 in its place while the launcher's worker is not up. */
export const GET = guardedRoute("public", async () => {
  const healthy = await databaseAnswers();
  return Response.json(
    { status: healthy ? "ok" : "no database" },
    { status: healthy ? 200 : 503, headers: { "cache-control": "no-store" } },
  );
});
