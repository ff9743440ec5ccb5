import { randomBytes } from "node:crypto";
import { chown, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { clusterFolder, passwordFile, ROLE } from "./data-folder";
import { finish, type Programs, spawnProgram } from "./programs";

/**
 * Builds the cluster aside and renames it, so that a crash leaves no half of one. Only Meruit's own
 * role can connect, and it is no superuser.
 */
export async function createCluster(dataFolder: string, programs: Programs): Promise<void> {
  const draft = await mkdtemp(`${clusterFolder(dataFolder)}-draft-`);
  try {
    if (programs.account) await chown(draft, programs.account.uid, programs.account.gid);
    const layout = ["--username=postgres", "--encoding=UTF8", "--locale=C", "--data-checksums"];
    await finish(spawnProgram(programs, "initdb", draft, [...layout, "--auth=reject"]));
    await writeFile(
      path.join(draft, "pg_hba.conf"),
      `host all ${ROLE} 127.0.0.1/32 scram-sha-256\n`,
      { flush: true },
    );

    const password = randomBytes(24).toString("hex");
    const alone = ["--single", "-c", "exit_on_error=on", "-c", "log_min_error_statement=panic"];
    await finish(
      spawnProgram(programs, "postgres", draft, [...alone, "postgres"]),
      `CREATE ROLE ${ROLE} LOGIN CREATEDB PASSWORD '${password}'\n` +
        `CREATE DATABASE ${ROLE} OWNER ${ROLE}\n`,
    );
    await writeFile(passwordFile(dataFolder), `${password}\n`, { mode: 0o600, flush: true });
    await rename(draft, clusterFolder(dataFolder));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
