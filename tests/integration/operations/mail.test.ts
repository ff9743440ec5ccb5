import { createTransport } from "nodemailer";
import { expect, test } from "vitest";
import { withTls } from "@/lib/server/mail/with-tls";
import { openMailbox } from "../../support/mailbox";

test("mail to another machine needs TLS unless the operator says otherwise", () => {
  expect(withTls("smtp://user:p%40ss@mail.example.test:587")).toBe(
    "smtp://user:p%40ss@mail.example.test:587?requireTLS=true",
  );
  for (const address of ["smtp://localhost:25", "smtp://mail.example.test?requireTLS=false"])
    expect(withTls(address)).toBe(address);
});

test("a server that offers no TLS then gets nothing", async () => {
  const mailbox = await openMailbox();
  const { search } = new URL(withTls("smtp://mail.example.test"));
  const sending = createTransport(mailbox.url + search).sendMail({
    from: "a@example.test",
    to: "b@example.test",
    text: "A link",
  });
  await expect(sending).rejects.toThrow("STARTTLS");
  await mailbox.close();
  expect(mailbox.letters).toEqual([]);
});
