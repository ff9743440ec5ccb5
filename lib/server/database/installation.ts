import { randomBytes } from "node:crypto";
import type pg from "pg";
import { publicUrl } from "@/lib/server/settings";
import { withConnection } from "./connect";

const ADDRESS_BEFORE_FIRST_START = "http://localhost:3000";

/**
 * Puts the database and the settings kept in it into this process's environment, which its children
 * inherit. So every process on one database signs with one secret and links to one address, with
 * nothing to configure. A server passes `serving`, to record its address for the others.
 */
export async function joinInstallation(url: string, serving = false): Promise<void> {
  await withConnection(url, async (connection) => {
    if (serving) await storeSetting(connection, "address", publicUrl());
    await connection.query(
      `INSERT INTO "Setting" (key, value) VALUES ('secret', $1) ON CONFLICT DO NOTHING`,
      [randomBytes(32).toString("base64url")],
    );
    const { rows } = await connection.query(`SELECT key, value FROM "Setting"`);
    const stored = new Map<string, string>(rows.map(({ key, value }) => [key, value]));
    process.env.DATABASE_URL = url;
    process.env.AUTH_SECRET ||= stored.get("secret");
    process.env.MERUIT_URL ||= stored.get("address") ?? ADDRESS_BEFORE_FIRST_START;
  });
}

export async function storeSetting(
  connection: pg.Client,
  key: "address" | "lastBackup",
  value: string,
): Promise<void> {
  await connection.query(
    `INSERT INTO "Setting" (key, value) VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2`,
    [key, value],
  );
}
