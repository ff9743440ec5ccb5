import { run } from "./run.js";

export function generateClient() {
  // Prisma downloads an engine unless it is told where one is; generating never calls it.
  run("prisma", ["generate", "--no-hints"], {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: "1",
  });
}
