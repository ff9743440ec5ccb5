import { createTransport } from "nodemailer";
import { database } from "../database/client";
import type { Mail } from "../database/generated/client";
import { MAX_ATTEMPTS } from "../queue/enqueue";
import { mailFrom, publicUrl, smtpUrl } from "../settings";
import { createSignInLink } from "../sign-in/create-sign-in-link";
import { recordPrintedLink } from "../sign-in/issue-operator-link";
import { withTls } from "./with-tls";

/** Throws when the message should be tried again later. */
export async function sendMail(id: string): Promise<void> {
  const mail = await database().mail.findUnique({ where: { id, status: "waiting" } });
  if (!mail) return;
  const attempts = mail.attempts + 1;
  try {
    const status = await deliver(mail);
    const data = { status, attempts, lastError: null, sentAt: new Date() };
    await database().mail.update({ where: { id }, data });
  } catch (error) {
    const { message, responseCode = 0, command } = error as SmtpError;
    // A refused login or sender is the installation's fault, and may be mended while mail waits.
    const rejected = responseCode >= 500 && (command === "RCPT TO" || command === "DATA");
    const status = rejected || attempts >= MAX_ATTEMPTS["send-mail"] ? "refused" : "waiting";
    await database().mail.update({ where: { id }, data: { status, attempts, lastError: message } });
    if (status === "waiting") throw error;
  }
}

type SmtpError = Error & { responseCode?: number; command?: string };

async function deliver(mail: Mail): Promise<"accepted" | "printed"> {
  const server = smtpUrl();
  const link = mail.signInMinutes
    ? await createSignInLink(mail.to, { path: mail.path, minutes: mail.signInMinutes })
    : new URL(mail.path, publicUrl()).href;
  const text = `${mail.body}\n\n${link}\n`;
  if (!server) {
    if (mail.signInMinutes) await recordPrintedLink(mail.to);
    process.stdout.write(`\nMail to ${mail.to}: ${mail.subject}\n${text}\n`);
    return "printed";
  }
  await createTransport(withTls(server)).sendMail({
    from: mailFrom(),
    to: mail.to,
    subject: mail.subject,
    text,
  });
  return "accepted";
}
