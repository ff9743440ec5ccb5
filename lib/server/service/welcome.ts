import { createDemo } from "@/lib/server/demo/create-demo";
import { publicUrl, smtpUrl } from "@/lib/server/settings";
import { firstUserLink } from "@/lib/server/sign-in/first-user";

/** Makes the first user and the demo, where they are wanted, and says how to get in. */
export async function prepareWelcome(storage: string, demo?: boolean): Promise<string> {
  const lines = [`Meruit is running at ${publicUrl()}`, `Its data is in ${storage}`];
  if (!smtpUrl()) lines.push("SMTP_URL is not set, so mail is printed here.");

  const first = await firstUserLink();
  if (first) lines.push("", `Sign in as ${first.email} (the link works once):`, `  ${first.link}`);
  else lines.push("", "For a sign-in link without mail, run: meruit sign-in-link EMAIL");

  if (demo) {
    const { matterUrl, links } = await createDemo();
    lines.push("", `The simulated matter: ${matterUrl}`);
    for (const { label, link } of links) lines.push(`${label}:`, `  ${link}`);
  }
  return `\n${lines.join("\n")}\n`;
}
