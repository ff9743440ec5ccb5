import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { packageRoot } from "@/lib/server/package-root";

const SCHEMA_FOLDER = path.join(packageRoot, "prisma", "schema");
const ENGINE_FILE = "node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm";

await loadEngine();

/** The SQL that would bring the database at `url` to the Prisma schema; empty if they agree. */
export async function schemaDifference(url: string): Promise<string> {
  const files = readdirSync(SCHEMA_FOLDER)
    .sort()
    .map((name) => ({ path: name, content: readFileSync(path.join(SCHEMA_FOLDER, name), "utf8") }));
  const pool = catalogPool(url);
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map((file) => [file.path, file.content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: SCHEMA_FOLDER },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? "" : (stdout ?? "");
  } finally {
    await pool.end();
  }
}

/** The package's own entry point needs a bundler to load its WebAssembly. */
async function loadEngine(): Promise<void> {
  const { instance } = await WebAssembly.instantiate(
    readFileSync(path.join(packageRoot, ENGINE_FILE)),
    { "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports },
  );
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}

/** PostgreSQL's catalog has columns of the one-byte type "char", which Prisma's adapter refuses. */
function catalogPool(url: string): pg.Pool {
  const { CHAR, BPCHAR } = pg.types.builtins;
  const pool = new pg.Pool({ connectionString: url });
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: pg.QueryConfig): Promise<pg.QueryResult> {
      const result = await query(config);
      for (const field of result.fields) if (field.dataTypeID === CHAR) field.dataTypeID = BPCHAR;
      return result;
    },
  });
}
