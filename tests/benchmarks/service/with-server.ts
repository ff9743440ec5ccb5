import { closeDatabase } from "@/lib/server/database/client";
import { joinDataFolder } from "../../support/faults";
import { openMailbox } from "../../support/mailbox";
import { launchServer } from "../../support/meruit-process";
import { scratchFolder } from "../scratch-folder";

export type Server = Awaited<ReturnType<typeof launchServer>> & { scratch: string };

/** The built server on a new data folder and loopback SMTP. This process joins its database. */
export async function withServer(measure: (server: Server) => Promise<void>) {
  const scratch = scratchFolder();
  const mailbox = await openMailbox();
  const server = await launchServer(["--data-dir", scratch], { SMTP_URL: mailbox.url });
  try {
    await joinDataFolder(scratch);
    await measure({ ...server, scratch });
  } finally {
    await closeDatabase();
    await server.stop();
    await mailbox.close();
  }
}

export async function millisecondsOf(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
