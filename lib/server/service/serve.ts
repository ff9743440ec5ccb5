import type { ChildProcess } from "node:child_process";
import { hostname } from "node:os";
import path from "node:path";
import { InputError } from "@/lib/errors";
import { withDatabase } from "@/lib/server/database/with-database";
import { freePort } from "@/lib/server/free-port";
import { runsFromSource } from "@/lib/server/package-root";
import {
  defaultDataFolder,
  hasSetting,
  isLoopback,
  publicUrl,
  smtpUrl,
  trustedProxies,
} from "@/lib/server/settings";
import { httpOrigin } from "./front-door";
import { stopRequest } from "./stop-request";
import { superviseChild } from "./supervise-child";
import { prepareWelcome } from "./welcome";

export interface ServeOptions {
  port: number;
  host: string;
  dataDir?: string;
  demo?: boolean;
  worker: boolean;
}

/** Runs the database, the web server and a worker until a signal asks it to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const stopAsked = stopRequest();
  const port = await claimPort(options);
  process.env.MERUIT_URL ||= defaultAddress(options.host, port);
  // A bad setting is refused now, not when it is first needed.
  for (const setting of [publicUrl, smtpUrl, trustedProxies]) setting();
  const storage = hasSetting("DATABASE_URL")
    ? "the database at DATABASE_URL"
    : path.resolve(options.dataDir ?? defaultDataFolder());

  await withDatabase({ dataDir: options.dataDir, need: "own", serving: true }, async () => {
    let web: ChildProcess | undefined;
    let workerIsUp = !options.worker;
    let welcomed = false;
    const report = (): void => void web?.send(welcomed && workerIsUp, () => {});

    const starting = [
      superviseChild({
        name: "web",
        settings: webSettings(options.host, port),
        onChange(child) {
          web = child;
          report();
        },
      }),
    ];
    if (options.worker) {
      const onChange = (child?: ChildProcess): void => {
        workerIsUp = child !== undefined;
        report();
      };
      starting.push(superviseChild({ name: "worker", onChange }));
    }

    try {
      const [welcome] = await Promise.all([prepareWelcome(storage, options.demo), ...starting]);
      welcomed = true;
      report();
      console.log(welcome);
      await stopAsked;
    } finally {
      await Promise.allSettled(starting.map(async (child) => (await child).stop()));
    }
  });
}

function claimPort({ port, host }: ServeOptions): Promise<number> {
  return freePort(port, host).catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(
      "port-unavailable",
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Is Meruit already running? If not, give another --port.`
        : `Cannot listen on port ${port} of ${host} (${code}).`,
    );
  });
}

/** A server that other machines can reach never calls itself localhost, which waives the second factor. */
function defaultAddress(host: string, port: number): string {
  if (host === "127.0.0.1") return `http://localhost:${port}`;
  const name = ["0.0.0.0", "::"].includes(host) ? hostname() : host;
  if (isLoopback(name) && !isLoopback(host)) {
    throw new InputError("bad-setting", "Set MERUIT_URL to the address that people will use.");
  }
  return httpOrigin(name, port);
}

function webSettings(host: string, port: number): Record<string, string> {
  return {
    MERUIT_LISTEN: JSON.stringify({ host, port }),
    NEXT_TELEMETRY_DISABLED: "1",
    NODE_ENV: runsFromSource ? "development" : "production",
    // Each development server compiles into a folder of its own, and leaves the build alone.
    ...(runsFromSource && { MERUIT_DIST_DIR: `.next-${port}` }),
  };
}
