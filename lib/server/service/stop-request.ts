/**
 * Resolves on SIGTERM, on Ctrl-C, when the terminal closes, or when the launcher that forked this
 * process dies. The listeners stay, so that a repeated signal can't cut an orderly stop short.
 */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ["SIGTERM", "SIGINT", "SIGHUP", "disconnect"]) {
      process.on(event, () => resolve());
    }
    if (process.connected === false) resolve();
  });
}
