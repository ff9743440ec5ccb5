"use server";

import { z } from "zod";
import { MAX_FIRMS, MAX_TEXT_LENGTH } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import {
  declareAffiliation,
  saveStatement,
  withdrawAffiliation,
} from "@/lib/server/ballots/declare";
import { saveDraft } from "@/lib/server/ballots/save-draft";
import { shareBallot } from "@/lib/server/ballots/share-ballot";
import { submitBallot } from "@/lib/server/ballots/submit-ballot";
import { emailField, idField, optionalText } from "@/lib/server/fields";
import { scoreField } from "../../matter-schemas";

const ratingSchema = z.object({
  ratedId: idField,
  score: scoreField,
  reason: optionalText("A reason", MAX_TEXT_LENGTH.reason).transform(
    (reason) => reason || undefined,
  ),
});

export const saveDraftAction = guardedAction(
  "ballot.cast",
  z.object({
    ratings: z.array(ratingSchema.extend({ score: scoreField.nullable() })).max(MAX_FIRMS),
    version: z.int(),
  }),
  (grant, { ratings, version }) => saveDraft(grant, ratings, version),
);

export const submitBallotAction = guardedAction(
  "ballot.cast",
  z.object({
    ratings: z.array(ratingSchema).max(MAX_FIRMS),
    certified: z.literal(true, "Tick the certification first."),
    replaces: z.string().nullable(),
  }),
  (grant, { ratings, replaces }) => submitBallot(grant, ratings, replaces),
);

export const saveStatementAction = guardedAction(
  "ballot.declare",
  z.object({ statement: optionalText("The statement", MAX_TEXT_LENGTH.statement) }),
  (grant, { statement }) => saveStatement(grant, statement),
);

export const declareAffiliationAction = guardedAction(
  "ballot.declare",
  z.object({
    otherFirmId: idField,
    kind: z.enum(["affiliation", "feeSharing"], "Choose the kind of tie."),
    note: optionalText("The note", MAX_TEXT_LENGTH.reason),
  }),
  declareAffiliation,
);

export const withdrawAffiliationAction = guardedAction(
  "ballot.declare",
  z.object({ affiliationId: idField }),
  (grant, { affiliationId }) => withdrawAffiliation(grant, affiliationId),
);

export const shareBallotAction = guardedAction(
  "ballot.cast",
  z.object({ emails: z.array(emailField).max(MAX_FIRMS).default([]) }),
  (grant, { emails }) => shareBallot(grant, emails),
);
