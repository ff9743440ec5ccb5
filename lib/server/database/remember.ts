import { LRUCache } from "lru-cache";

const MOST_RATINGS_KEPT = 600_000;
const KEPT_MILLISECONDS = 10 * 60_000;

// As with the pool, all of Next's copies of this module share one.
const shared = globalThis as { meruitRemembered?: LRUCache<string, object> };

/**
 * Keeps what is slow to load from a large matter. The key must name contents that never change,
 * so no process can answer from stale data, and callers must not change what they get.
 */
export async function remember<Value extends object>(
  key: string,
  load: () => Promise<Value>,
  countRatings: (value: Value) => number,
): Promise<Value> {
  const kept = (shared.meruitRemembered ??= new LRUCache({
    max: 16,
    maxSize: MOST_RATINGS_KEPT,
    ttl: KEPT_MILLISECONDS,
    ttlAutopurge: true,
  }));
  const known = kept.get(key);
  if (known) return known as Value;
  const value = await load();
  kept.set(key, value, { size: 1 + countRatings(value) });
  return value;
}
