import path from "node:path";

/** True under tsx and vitest; false in the bundle, all of whose files lie directly in dist/. */
export const runsFromSource = import.meta.filename.endsWith(".ts");

export const packageRoot = path.resolve(import.meta.dirname, runsFromSource ? "../.." : "..");
