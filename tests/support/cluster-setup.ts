import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { startCluster } from "@/lib/server/cluster/start-cluster";

/** One real PostgreSQL for all the integration tests. */
export default async function setUp(project: TestProject) {
  const folder = mkdtempSync(path.join(tmpdir(), "meruit-tests-"));
  const cluster = await startCluster(folder);
  project.provide("clusterUrl", cluster.url);
  return async () => {
    await cluster.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
