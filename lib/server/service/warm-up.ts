const PATHS = ["/sign-in", "/matters/none/ballot"];
const VISITORS = 6;
/** A session that nobody has, which still takes a request as far as the database. */
const COOKIE = "authjs.session-token=none; __Secure-authjs.session-token=none";

/**
 * The first request loads the pages' code and connects to the database, which takes half a second.
 * After a restart near a deadline, every firm would queue behind it.
 */
export async function warmUp(origin: string): Promise<void> {
  async function visit(): Promise<void> {
    for (const path of PATHS) {
      const signal = AbortSignal.timeout(5_000);
      await (
        await fetch(origin + path, { headers: { cookie: COOKIE }, redirect: "manual", signal })
      ).arrayBuffer();
    }
  }
  await Promise.allSettled(Array.from({ length: VISITORS }, visit));
}
