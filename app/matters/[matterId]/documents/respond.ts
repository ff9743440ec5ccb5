import { refuse } from "@/lib/server/access/guards";
import type { Obtained } from "@/lib/server/documents/obtain-document";
import { download } from "@/lib/server/download";

export function respond(obtained: Obtained): Response {
  switch (obtained.status) {
    case "ready":
      return download(obtained.name, obtained.body);
    case "hidden":
      return refuse("hidden");
    case "failed":
      return new Response("The document could not be prepared. Reload to try again.", {
        status: 500,
      });
    case "waiting":
      return new Response(
        "The document is being prepared, and will download by itself. Once it has, go back.",
        { status: 202, headers: { refresh: "5" } },
      );
  }
}
