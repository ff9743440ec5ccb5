import { InputError } from "@/lib/errors";
import { auditInMattersOf } from "../admin/audit-in-matters";
import { database } from "../database/client";
import { log } from "../log";
import { createSignInLink } from "./create-sign-in-link";

const OPERATOR_LINK_MINUTES = 24 * 60;

/** A link for the server's console. */
export async function issueOperatorLink(address: string): Promise<string> {
  const email = address.trim().toLowerCase();
  if (!(await database().user.count({ where: { email, disabledAt: null } }))) {
    throw new InputError("no-such-user", `${email} has no account here, or it is disabled.`);
  }
  await recordPrintedLink(email);
  return createSignInLink(email, { minutes: OPERATOR_LINK_MINUTES });
}

/** A printed link lets the operator act as the user, so each of the user's matters logs it. */
export async function recordPrintedLink(email: string): Promise<void> {
  const { id } = await database().user.findUniqueOrThrow({ where: { email } });
  await database().$transaction((transaction) =>
    auditInMattersOf(transaction, id, {
      actor: "the server's operator",
      action: "sign-in-link.printed",
      detail: `Printed a sign-in link for ${email}.`,
    }),
  );
  log.info({ email }, "Printed a sign-in link");
}
