import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./run.js";
import { setUp } from "./set-up.js";

await setUp(process.env.DATABASE_URL ? [] : ["postgres"]);

// The server runs in this process, so that a signal meant for it has no further to go.
const command = path.join(root, "dist", "meruit.js");
process.argv.splice(1, 1, command, "serve");
await import(pathToFileURL(command).href);
