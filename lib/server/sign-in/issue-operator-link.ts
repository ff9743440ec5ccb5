import { InputError } from "@/lib/errors";
import { auditInMattersOf } from "../admin/audit-in-matters";
import { database } from "../database/client";
import { log } from "../log";
import { createSignInLink } from "./create-sign-in-link";

const OPERATOR_LINK_MINUTES = 24 * 60;

/** A link for the server's console. It lets the operator act as the user, so their matters log it. */
export async function issueOperatorLink(address: string, path?: string): Promise<string> {
  const email = address.trim().toLowerCase();
  const user = await database().user.findUnique({ where: { email, disabledAt: null } });
  if (!user) {
    throw new InputError("no-such-user", `${email} has no account here, or it is disabled.`);
  }
  await database().$transaction((transaction) =>
    auditInMattersOf(transaction, user.id, {
      actor: "the server's operator",
      action: "sign-in-link.printed",
      detail: `Printed a sign-in link for ${email}.`,
    }),
  );
  log.info({ email }, "Printed a sign-in link");
  return createSignInLink(email, { path, minutes: OPERATOR_LINK_MINUTES });
}
