import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

export interface Letter {
  to: string;
  subject: string;
  text: string;
  link: string;
}

/** A real SMTP server on loopback. It refuses any address that begins "nobody". */
export async function openMailbox(port = 0) {
  const letters: Letter[] = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith("nobody") ? new Error("No such mailbox") : undefined),
    async onData(stream, { envelope }, done) {
      const { subject = "", text = "" } = await simpleParser(stream);
      letters.push({
        to: envelope.rcptTo[0].address,
        subject,
        text,
        link: text.trim().split("\n").at(-1)!,
      });
      done();
    },
  });
  server.on("error", () => {});
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    letters,
    /** Waits for a letter, and takes it out. */
    async take(to: string, subject: string) {
      for (;;) {
        const index = letters.findIndex(
          (letter) => letter.to === to && letter.subject.includes(subject),
        );
        if (index >= 0) return letters.splice(index, 1)[0];
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
