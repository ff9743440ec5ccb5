"use server";

import { z } from "zod";
import { guardedAction } from "@/lib/server/access/guards";
import { resetByAdmin, setDisabled, setRoles } from "@/lib/server/admin/change-user";
import { inviteUser } from "@/lib/server/admin/invite-user";
import { retryMailNow, sendTestMail } from "@/lib/server/admin/mail-tools";
import { checkboxField, emailField, idField } from "@/lib/server/fields";

const rolesSchema = z.object({ isAdmin: checkboxField, isMaster: checkboxField });

export const inviteUserAction = guardedAction(
  "admin",
  rolesSchema.extend({ email: emailField }),
  inviteUser,
);

export const setRolesAction = guardedAction(
  "admin",
  rolesSchema.extend({ userId: idField }),
  (grant, { userId, ...roles }) => setRoles(grant, userId, roles),
);

export const setDisabledAction = guardedAction(
  "admin",
  z.object({ userId: idField, disabled: z.boolean() }),
  (grant, { userId, disabled }) => setDisabled(grant, userId, disabled),
);

export const resetSecondFactorAction = guardedAction(
  "admin",
  z.object({ userId: idField }),
  (grant, { userId }) => resetByAdmin(grant, userId),
);

export const sendTestMailAction = guardedAction("admin", z.object({}), sendTestMail);

export const retryMailAction = guardedAction("admin", z.object({}), retryMailNow);
