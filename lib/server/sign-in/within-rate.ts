import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { connectionPool } from "../database/client";

const WINDOW_SECONDS = 15 * 60;

/** Counts one attempt in PostgreSQL, so that all web processes share the count. */
export async function withinRate(kind: string, key: string, attempts: number): Promise<boolean> {
  const limiter = new RateLimiterPostgres({
    storeClient: connectionPool(),
    storeType: "pool",
    tableName: "RateLimit",
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: kind,
    points: attempts,
    duration: WINDOW_SECONDS,
  });
  try {
    await limiter.consume(key.slice(0, 200));
    return true;
  } catch (refusal) {
    if (refusal instanceof RateLimiterRes) return false;
    throw refusal;
  }
}
