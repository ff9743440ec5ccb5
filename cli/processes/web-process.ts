import { runAsChild } from "@/lib/server/service/run-as-child";
import { startWeb } from "@/lib/server/service/start-web";

let restIsUp = false;
process.on("message", (message) => (restIsUp = message === true));

const { host, port } = JSON.parse(process.env.MERUIT_LISTEN ?? "");
await runAsChild(() => startWeb({ host, port, restIsUp: () => restIsUp }));
