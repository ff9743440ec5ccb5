import { InputError } from "@/lib/errors";
import { databaseUrl, defaultDataFolder, hasSetting } from "@/lib/server/settings";
import { clusterVersion } from "./data-folder";
import { probeCluster } from "./probe-cluster";
import { type Cluster, startCluster } from "./start-cluster";

export interface DatabaseChoice {
  dataDir?: string;
  /** `own` refuses a folder that is in use; `existing` refuses one that holds no data. */
  need: "own" | "existing";
}

/** The server at DATABASE_URL, or else the data folder's own, started for the occasion if it is stopped. */
export async function reachDatabase({ dataDir, need }: DatabaseChoice): Promise<Cluster> {
  const leaveRunning = async (): Promise<void> => {};
  if (hasSetting("DATABASE_URL")) return { url: databaseUrl(), stop: leaveRunning };

  const dataFolder = dataDir ?? defaultDataFolder();
  if (need === "own") return startCluster(dataFolder);
  if (clusterVersion(dataFolder) === undefined) {
    throw new InputError(
      "no-data",
      `There is no Meruit data in ${dataFolder}. Give the server's --data-dir, or set DATABASE_URL.`,
    );
  }
  const found = await probeCluster(dataFolder);
  if (found.state === "running") return { url: found.url, stop: leaveRunning };
  return startCluster(dataFolder);
}
