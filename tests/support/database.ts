import { randomBytes } from "node:crypto";
import { afterAll, beforeAll, inject } from "vitest";
import { closeDatabase } from "@/lib/server/database/client";
import { withConnection } from "@/lib/server/database/connect";
import { joinInstallation } from "@/lib/server/database/installation";
import { migrate } from "@/lib/server/database/migrate";

/** The address of a new database, with no tables. */
export async function emptyDatabase() {
  const name = `test_${randomBytes(6).toString("hex")}`;
  const url = new URL(inject("clusterUrl"));
  await withConnection(url.href, (connection) => connection.query(`CREATE DATABASE ${name}`));
  url.pathname = name;
  return url.href;
}

/** Gives the calling test file an empty database of its own, which `database()` then reaches. */
export function useDatabase() {
  beforeAll(async () => {
    const url = await emptyDatabase();
    await migrate(url);
    await joinInstallation(url);
  });
  afterAll(closeDatabase);
}
