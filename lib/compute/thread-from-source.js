// A thread inherits no TypeScript loader, so outside the bundle it starts one of its own.
import { fileURLToPath } from "node:url";
import { register } from "tsx/esm/api";

register({ tsconfig: fileURLToPath(new URL("../../tsconfig.json", import.meta.url)) });

export default (await import(new URL("thread.ts", import.meta.url).href)).default;
