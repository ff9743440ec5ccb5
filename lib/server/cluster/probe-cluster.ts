import { readFile } from "node:fs/promises";
import pg from "pg";
import { clusterName, clusterUrl, pidFile } from "./data-folder";

const STARTING_OR_STOPPING = "57P03";

export type ClusterState =
  { state: "running"; pid: number; url: string } | { state: "changing" | "stopped" };

/** Asks the server itself, since the process named in a leftover pid file may be anything by now. */
export async function probeCluster(dataFolder: string): Promise<ClusterState> {
  const [pid, , , port] = (await readFile(pidFile(dataFolder), "utf8").catch(() => "")).split("\n");
  if (!port) return { state: "stopped" };
  const url = clusterUrl(dataFolder, Number(port));
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  client.on("error", () => {});
  try {
    await client.connect();
    const { rows } = await client.query("SHOW cluster_name");
    if (rows[0].cluster_name !== clusterName(dataFolder)) return { state: "stopped" };
    return { state: "running", pid: Number(pid), url };
  } catch (error) {
    const changing = error instanceof pg.DatabaseError && error.code === STARTING_OR_STOPPING;
    return { state: changing ? "changing" : "stopped" };
  } finally {
    await client.end();
  }
}
