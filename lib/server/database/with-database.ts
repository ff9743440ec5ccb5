import { type DatabaseChoice, reachDatabase } from "@/lib/server/cluster/reach-database";
import { closeDatabase } from "./client";
import { joinInstallation } from "./installation";
import { migrate } from "./migrate";

/** For a command: reaches and migrates the database, so that `work` can use any of lib/server. */
export async function withDatabase<Result>(
  choice: DatabaseChoice & { serving?: boolean },
  work: () => Promise<Result>,
): Promise<Result> {
  const cluster = await reachDatabase(choice);
  try {
    await migrate(cluster.url);
    await joinInstallation(cluster.url, choice.serving);
    return await work();
  } finally {
    await closeDatabase();
    await cluster.stop();
  }
}
