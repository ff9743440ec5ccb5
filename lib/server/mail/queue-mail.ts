import { randomUUID } from "node:crypto";
import type { Database } from "../database/client";
import { enqueue } from "../queue/enqueue";

export interface Message {
  kind: string;
  subject: string;
  /** Plain text. It must hold no score and no award: mail is not sealed. */
  body: string;
  /** The page that its link opens. */
  path: string;
  /** Makes the link sign the reader in, once, within this many minutes of sending. */
  signInMinutes?: number;
  matterId?: string;
}

/** The message goes out only if the caller's transaction commits. */
export async function queueMail(db: Database, to: string[], message: Message): Promise<void> {
  if (to.length === 0) return;
  const rows = to.map((address) => ({ ...message, id: randomUUID(), to: address }));
  await db.mail.createMany({ data: rows });
  await enqueue(db, "send-mail", ...rows.map(({ id }) => id));
}
