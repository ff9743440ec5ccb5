import { once } from "node:events";
import { open, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import path from "node:path";

const LOCK = "in-use.sock";

/**
 * Returns the way to unlock the folder, or undefined if a live process holds it. The lock is a
 * listening socket, because the system closes that however its holder dies.
 */
export async function lockFolder(folder: string): Promise<(() => Promise<void>) | undefined> {
  const handle = await open(folder, "r");
  // A socket's path is cut off at about 100 bytes.
  const shortPath = process.platform === "linux" ? `/proc/self/fd/${handle.fd}` : folder;
  const socketPath = path.join(shortPath, LOCK);
  const server = createServer((socket) => socket.destroy()).unref();
  const listen = (): Promise<unknown> => once(server.listen(socketPath), "listening");
  try {
    await listen();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (await answers(socketPath)) return void (await handle.close());
    await rm(socketPath, { force: true });
    await listen();
  }
  return async () => {
    await once(server.close(), "close");
    await handle.close();
  };
}

async function answers(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
