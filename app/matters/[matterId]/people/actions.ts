"use server";

import { z } from "zod";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { plural } from "@/lib/plural";
import { guardedAction } from "@/lib/server/access/guards";
import { unsealAccount } from "@/lib/server/awards/unseal-account";
import { askToRate, extendDeadline, sendReminders } from "@/lib/server/ballots/chase";
import { strikeAffiliation } from "@/lib/server/ballots/declare";
import { emailField, idField, reasonField, requiredText } from "@/lib/server/fields";
import { addMember } from "@/lib/server/people/add-member";
import { removeMember, resendInvitation } from "@/lib/server/people/remove-member";
import { instantIn } from "../../matter-schemas";

const seatField = z.union(
  [
    z.enum(["master", "staff", "judge"]).transform((role) => ({ role })),
    idField.transform((participantId) => ({ participantId })),
  ],
  "Choose a firm or a role.",
);
const memberSchema = z.object({ membershipId: idField });

export const addMemberAction = guardedAction(
  "people.manage",
  z.object({ email: emailField, seat: seatField }),
  (grant, { email, seat }) => addMember(grant, email, seat),
);

export const removeMemberAction = guardedAction("people.manage", memberSchema, (grant, input) =>
  removeMember(grant, input.membershipId),
);

export const resendInvitationAction = guardedAction("people.manage", memberSchema, (grant, input) =>
  resendInvitation(grant, input.membershipId),
);

export const sendRemindersAction = guardedAction(
  "ballots.chase",
  z.object({}),
  async (grant) => `Sending ${plural(await sendReminders(grant), "reminder")}.`,
);

export const extendDeadlineAction = guardedAction(
  "ballots.chase",
  z.object({ raterId: idField, until: z.string().min(1, "Give the new deadline.") }),
  (grant, { raterId, until }) =>
    extendDeadline(grant, raterId, new Date(instantIn(grant.matter.timeZone, until)!)),
);

export const askToRateAction = guardedAction(
  "ballots.chase",
  z.object({ raterId: idField, ratedId: idField }),
  (grant, { raterId, ratedId }) => askToRate(grant, raterId, ratedId),
);

export const strikeAffiliationAction = guardedAction(
  "matter.close",
  z.object({ affiliationId: idField, reason: reasonField }),
  (grant, { affiliationId, reason }) => strikeAffiliation(grant, affiliationId, reason),
);

export const unsealAccountAction = guardedAction(
  "award.unseal",
  z.object({
    firmId: idField,
    order: requiredText("The protective order", MAX_TEXT_LENGTH.caption),
  }),
  (grant, { firmId, order }) => unsealAccount(grant, firmId, order),
);
