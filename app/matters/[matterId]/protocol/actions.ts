"use server";

import { z } from "zod";
import { InputError } from "@/lib/errors";
import { WEIGHT_RANGE } from "@/lib/fees/prepare-ratings";
import { MAX_FIRMS } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import { emailField, idField, nameField } from "@/lib/server/fields";
import { addParticipants } from "@/lib/server/matters/add-participants";
import { describeMatter } from "@/lib/server/matters/describe-matter";
import { editParticipant, strikeParticipant } from "@/lib/server/matters/edit-participant";
import { setRules } from "@/lib/server/matters/set-rules";
import {
  amendmentReason,
  detailsSchema,
  disclosureField,
  firmListSchema,
  formulaRulesSchema,
  instantIn,
  listedFirms,
  localTime,
  timeZoneField,
} from "../../matter-schemas";

const LENGTH_FAULT = `A ballot's length must be a whole number from 2 to ${MAX_FIRMS}.`;
const lengthField = z.coerce
  .number(LENGTH_FAULT)
  .int(LENGTH_FAULT)
  .min(2, LENGTH_FAULT)
  .max(MAX_FIRMS, LENGTH_FAULT);

const { least: LEAST_WEIGHT, most: MOST_WEIGHT } = WEIGHT_RANGE;
const WEIGHT_FAULT = `A weight must be a number from ${LEAST_WEIGHT} to ${MOST_WEIGHT}.`;
const weightField = z.coerce
  .number(WEIGHT_FAULT)
  .min(LEAST_WEIGHT, WEIGHT_FAULT)
  .max(MOST_WEIGHT, WEIGHT_FAULT);

const emptyAsAbsent = (value: unknown): unknown => (value === "" ? undefined : value);

export const describeMatterAction = guardedAction("matter.describe", detailsSchema, describeMatter);

export const setRulesAction = guardedAction(
  "matter.describe",
  formulaRulesSchema.extend({
    disclosure: disclosureField,
    deadline: z.string().default(""),
    timeZone: timeZoneField,
    leastRatings: lengthField,
    mostRatings: z.preprocess(emptyAsAbsent, lengthField.nullable().default(null)),
    reason: amendmentReason,
  }),
  (grant, { reason, deadline, ...rules }) => {
    // The field holds no seconds, so an untouched deadline must not be stored again.
    const isUntouched = deadline === localTime(rules.timeZone, grant.matter.deadline);
    const moved = isUntouched ? {} : { deadline: instantIn(rules.timeZone, deadline) };
    return setRules(grant, { ...rules, ...moved }, reason);
  },
);

export const addFirmsAction = guardedAction(
  "matter.describe",
  firmListSchema.extend({ reason: amendmentReason }),
  async (grant, input) => {
    const firms = await listedFirms(input);
    if (firms.length === 0) throw new InputError("empty", "Type a firm's name, or choose a file.");
    await addParticipants(grant, "firm", firms, input.reason);
  },
);

export const addNeutralAction = guardedAction(
  "matter.describe",
  z.object({
    name: nameField("The neutral's name"),
    email: z.preprocess(emptyAsAbsent, emailField.optional()),
    weight: weightField,
    reason: amendmentReason,
  }),
  (grant, { reason, ...neutral }) => addParticipants(grant, "neutral", [neutral], reason),
);

export const editParticipantAction = guardedAction(
  "matter.describe",
  z.object({
    participantId: idField,
    name: nameField("A name"),
    weight: weightField.optional(),
    reason: amendmentReason,
  }),
  editParticipant,
);

export const strikeParticipantAction = guardedAction(
  "matter.describe",
  z.object({ participantId: idField, reason: amendmentReason }),
  (grant, { participantId, reason }) => strikeParticipant(grant, participantId, reason),
);
