import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Rejects if the wanted port is taken. Port 0 asks for any. */
export async function freePort(wanted = 0, host = "127.0.0.1"): Promise<number> {
  const server = createServer().listen(wanted, host);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
