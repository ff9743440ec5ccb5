import { run } from "./run.js";
import { setUp } from "./set-up.js";

await setUp(["postgres", "chromium"]);

// The tests make databases and mail servers of their own, and must never reach a real one.
for (const name of ["DATABASE_URL", "SMTP_URL", "MERUIT_URL", "MERUIT_DATA_DIR", "AUTH_SECRET"]) {
  delete process.env[name];
}

run("npm", ["run", "lint"]);
run("npm", ["run", "typecheck"]);
run("vitest", ["run"]);
run("playwright", ["test"]);
