import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { log } from "../log";
import { databaseUrl } from "../settings";
import { type Prisma, PrismaClient } from "./generated/client";

/** The client, or a transaction on it. */
export type Database = Prisma.TransactionClient;

/** Ballots come in bursts, and a new connection is slow until PostgreSQL has filled its caches. */
const IDLE_MILLISECONDS = 5 * 60_000;

interface Connection {
  pool: pg.Pool;
  client: PrismaClient;
}

// Next bundles this module several times over, and all copies must share one pool.
const shared = globalThis as { meruitConnection?: Connection };

function connect(): Connection {
  // Within a transaction Prisma asks for a row's relations all at once, which pg allows in a pipeline.
  const pool = new pg.Pool({
    connectionString: databaseUrl(),
    max: 12,
    pipeline: true,
    idleTimeoutMillis: IDLE_MILLISECONDS,
  });
  // Without listeners, a connection that PostgreSQL drops would end the process.
  pool.on("error", () => log.warn("An idle database connection was lost"));
  pool.on("connect", (connection) => connection.on("error", () => {}));
  const client = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
  return { pool, client };
}

export function database(): PrismaClient {
  return (shared.meruitConnection ??= connect()).client;
}

/** For libraries that speak to PostgreSQL themselves. */
export function connectionPool(): pg.Pool {
  return (shared.meruitConnection ??= connect()).pool;
}

export async function closeDatabase(): Promise<void> {
  const connection = shared.meruitConnection;
  shared.meruitConnection = undefined;
  await connection?.client.$disconnect();
  await connection?.pool.end();
}
