const PATHS = ["/about", "/sign-in", "/matters/none/ballot"];
const VISITS = 24;
/** A session that nobody has, which still takes a request as far as the database. */
const COOKIE = "authjs.session-token=none; __Secure-authjs.session-token=none";

/**
 * The first requests load the pages' code, compile it and connect to the database. After a restart
 * near a deadline, every firm would queue behind them.
 */
export async function warmUp(origin: string): Promise<void> {
  for (let visit = 0; visit < VISITS; visit++) {
    const request = { headers: { cookie: COOKIE }, redirect: "manual" } as const;
    await Promise.allSettled(
      PATHS.map(async (path) => (await fetch(origin + path, request)).text()),
    );
  }
}
