import { readFileSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "@/lib/server/package-root";
import type { EntryPoint } from "./entry-points";

interface ListedAction {
  filename: string;
  exportedName: string;
  workers: Record<string, unknown>;
}

let actions: [string, ListedAction][] | undefined;

/** Any parameter but the matter is given as 1. */
export function addressOf(pattern: string, matterId: string) {
  return pattern.replace("[matterId]", matterId).replace(/\[[^/]+\]/g, "1");
}

/** Sends the request that a browser would, with no page in between to hide a control. */
export async function callServer(
  url: string,
  entry: EntryPoint,
  matterId: string,
  cookie = "",
  input = {},
) {
  const request: RequestInit = { redirect: "manual", headers: { cookie } };
  let pattern = entry.path;
  if (entry.kind === "route") request.method = entry.name;
  if (entry.kind === "action") {
    const manifest = path.join(packageRoot, ".next/server/server-reference-manifest.json");
    actions ??= Object.entries(JSON.parse(readFileSync(manifest, "utf8")).node);
    const listed = actions.find(
      ([, { filename, exportedName }]) =>
        filename.endsWith(entry.file) && exportedName === entry.name,
    );
    if (!listed) throw new Error(`The build has no action ${entry.name}`);
    pattern = Object.keys(listed[1].workers)[0].replace(/^app|\/page$/g, "") || "/";
    request.method = "POST";
    request.headers = {
      cookie,
      "next-action": listed[0],
      origin: url,
      "content-type": "text/plain",
    };
    request.body = JSON.stringify([{ matterId, ...input }]);
  }
  const response = await fetch(url + addressOf(pattern, matterId), request);
  return {
    status: response.status,
    location: response.headers.get("location") ?? "",
    body: await response.text(),
  };
}
