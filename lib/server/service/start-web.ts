import { once } from "node:events";
import { createServer } from "node:http";
import next from "next";
import type { Stoppable } from "@/lib/server/keep-running";
import { log, maskValues } from "@/lib/server/log";
import { packageRoot, runsFromSource } from "@/lib/server/package-root";
import { canonicalAddress, httpOrigin, settleForwardingHeaders } from "./front-door";
import { warmUp } from "./warm-up";

/** Longer than the usual minute of a proxy, which would otherwise reuse a connection as it closes. */
const KEEP_ALIVE_MS = 75_000;
const DRAIN_MS = 3_000;

interface WebOptions {
  host: string;
  port: number;
  /** Whether the launcher's other processes are up. */
  restIsUp(): boolean;
}

export async function startWeb({ host, port, restIsUp }: WebOptions): Promise<Stoppable> {
  if (!runsFromSource) sendConsoleToLog();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  // As `next start` does. Behind a TLS proxy, Next.js would otherwise call itself over HTTPS.
  process.env.__NEXT_PRIVATE_ORIGIN = httpOrigin(host, port);
  const app = next({
    dev: runsFromSource,
    dir: packageRoot,
    hostname: host,
    port,
    httpServer: server,
  });
  await app.prepare();
  const handle = app.getRequestHandler();

  server.on("request", (request, response) => {
    const location = canonicalAddress(request);
    if (location) return response.writeHead(307, { location }).end();
    if (request.url === "/api/health" && !restIsUp()) {
      return response
        .writeHead(503, { "content-type": "application/json" })
        .end('{"status":"starting"}');
    }
    settleForwardingHeaders(request);
    void handle(request, response);
  });
  await once(server.listen(port, host), "listening");
  if (!runsFromSource) void warmUp(httpOrigin(host, port));

  return {
    async stop() {
      setTimeout(() => server.closeAllConnections(), DRAIN_MS).unref();
      await once(server.close(), "close");
      await app.close();
    },
  };
}

/** Next.js prints an unhandled error whole, and a database error may quote a ballot. */
function sendConsoleToLog(): void {
  for (const level of ["error", "warn"] as const) {
    console[level] = (...parts: unknown[]) => {
      const words = parts.filter((part) => typeof part === "string").join(" ");
      const err = parts.find((part) => part instanceof Error);
      log[level]({ err }, maskValues(words.trim().split("\n")[0]));
    };
  }
}
