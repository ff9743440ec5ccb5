// `npm run schema -- NAME` generates the Prisma client and drafts the migration NAME from what has
// changed in prisma/schema. It never touches an earlier one, which installations may have applied.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { startCluster } from "@/lib/server/cluster/start-cluster";
import { knownMigrations, migrate, MIGRATIONS_FOLDER } from "@/lib/server/database/migrate";
import { generateClient } from "./generate-client";
import { schemaDifference } from "./schema-difference";

const [name] = process.argv.slice(2);
if (!name) {
  console.error("Usage: npm run schema -- NAME");
  process.exit(2);
}
const number = String(knownMigrations().length + 1).padStart(4, "0");
const file = path.join(MIGRATIONS_FOLDER, `${number}_${name}.sql`);

generateClient();
const scratch = await mkdtemp(path.join(tmpdir(), "meruit-schema-"));
const cluster = await startCluster(scratch);
try {
  await migrate(cluster.url);
  const sql = await schemaDifference(cluster.url);
  if (sql) await writeFile(file, `${sql.trim()}\n`);
  console.log(sql ? `Wrote ${path.relative(".", file)}` : "The migrations match the schema.");
} finally {
  await cluster.stop();
  await rm(scratch, { recursive: true });
}
