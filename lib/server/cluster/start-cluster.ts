import { mkdir } from "node:fs/promises";
import path from "node:path";
import { InputError } from "@/lib/errors";
import { freePort } from "@/lib/server/free-port";
import { keepRunning, type Stoppable } from "@/lib/server/keep-running";
import { createCluster } from "./create-cluster";
import { clusterUrl, clusterVersion } from "./data-folder";
import { lockFolder } from "./lock-folder";
import { choosePrograms } from "./programs";
import { startPostgres } from "./start-postgres";

export interface Cluster extends Stoppable {
  url: string;
}

/** Runs the data folder's private PostgreSQL, creating it if need be, until it is told to stop. */
export async function startCluster(folder: string): Promise<Cluster> {
  const dataFolder = path.resolve(folder);
  const unlock = await claim(dataFolder);
  try {
    const programs = choosePrograms(dataFolder);
    if (clusterVersion(dataFolder) === undefined) await createCluster(dataFolder, programs);
    const port = await freePort();
    const server = await keepRunning({
      name: "postgres",
      start: () => startPostgres(dataFolder, programs, port),
      stop: (child) => child.kill("SIGINT"),
    });
    return { url: clusterUrl(dataFolder, port), stop: () => server.stop().then(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function claim(dataFolder: string): Promise<() => Promise<void>> {
  const unlock = await mkdir(dataFolder, { recursive: true, mode: 0o700 })
    .then(() => lockFolder(dataFolder))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError("bad-data-folder", `Cannot keep data in ${dataFolder} (${code}).`);
    });
  if (unlock) return unlock;
  throw new InputError(
    "data-folder-in-use",
    `Meruit is already running on ${dataFolder}. Stop it first, or give another --data-dir.`,
  );
}
