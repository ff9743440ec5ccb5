// `npm run schema -- NAME` generates the Prisma client and drafts the migration NAME from what has
// changed in prisma/schema. With no name it rewrites the first migration, which suits only a schema
// that no installation has yet.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { startCluster } from "@/lib/server/cluster/start-cluster";
import { knownMigrations, migrate, MIGRATIONS_FOLDER } from "@/lib/server/database/migrate";
import { generateClient } from "./generate-client";
import { schemaDifference } from "./schema-difference";

const [name] = process.argv.slice(2);
const number = String(name ? knownMigrations().length + 1 : 1).padStart(4, "0");
const file = path.join(MIGRATIONS_FOLDER, `${number}_${name ?? "tables"}.sql`);

generateClient();
const scratch = await mkdtemp(path.join(tmpdir(), "meruit-schema-"));
const cluster = await startCluster(scratch);
try {
  if (name) await migrate(cluster.url);
  const sql = await schemaDifference(cluster.url);
  if (sql) await writeFile(file, `${sql.trim()}\n`);
  console.log(sql ? `Wrote ${path.relative(".", file)}` : "The migrations match the schema.");
} finally {
  await cluster.stop();
  await rm(scratch, { recursive: true });
}
