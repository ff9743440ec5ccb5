"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import { checkboxField, idField, reasonField, requiredText } from "@/lib/server/fields";
import { recordAnswer } from "@/lib/server/findings/answer-question";
import { dismissFinding } from "@/lib/server/findings/dismiss-finding";
import { excludeRatings } from "@/lib/server/findings/exclude-ratings";
import { liftExclusion } from "@/lib/server/findings/lift-exclusion";
import { previewExclusion } from "@/lib/server/findings/preview-exclusion";
import { putFinding } from "@/lib/server/findings/put-finding";
import { startBiasCheck, startCollusionCheck } from "@/lib/server/findings/start-checks";
import { sourceFromText } from "@/lib/tables/source";
import { sourceFromFile } from "../../matter-schemas";
import { answerSchema } from "../questions/answer-schema";

const keyField = z.string().max(64);
const idsField = z.array(idField).default([]);

export const startCollusionCheckAction = guardedAction("checks.run", z.object({}), (grant) =>
  startCollusionCheck(grant),
);

export const startBiasCheckAction = guardedAction(
  "checks.run",
  z.object({
    file: z.file().optional(),
    pasted: z.string().default(""),
    answers: z.object({ sheet: z.string().optional() }).default({}),
  }),
  async (grant, { file, pasted, answers }) => {
    const typed = pasted.trim() ? sourceFromText("The pasted table", pasted) : null;
    const source = file ? await sourceFromFile(file) : typed;
    await startBiasCheck(grant, source, answers);
  },
);

export const putFindingAction = guardedAction(
  "matter.decide",
  z.object({
    key: keyField,
    raterIds: idsField,
    text: requiredText("A question", MAX_TEXT_LENGTH.reason),
  }),
  (grant, question) => putFinding(grant, question),
);

export const recordAnswerAction = guardedAction("matter.decide", answerSchema, (grant, answer) =>
  recordAnswer(grant, answer),
);

export const dismissFindingAction = guardedAction(
  "matter.decide",
  z.object({ key: keyField, reason: reasonField }),
  (grant, { key, reason }) => dismissFinding(grant, key, reason),
);

/** Each choice is a rater's id for its whole ballot, or that and the rated firm's with a space between. */
export const previewExclusionAction = guardedAction(
  "matter.decide",
  z.object({
    key: keyField.nullable().default(null),
    choices: z.array(z.string().max(80)).default([]),
    raterId: idField.optional(),
    ratedId: z.string().max(40).optional(),
  }),
  async (grant, { key, choices, raterId, ratedId }) => {
    const chosen = raterId ? [[raterId, ratedId]] : choices.map((choice) => choice.split(" "));
    const exclusions = chosen.map(([rater, rated]) => ({
      raterId: rater!,
      ratedId: rated || null,
    }));
    redirect(
      `/matters/${grant.matter.id}/checks/exclusions/${await previewExclusion(grant, key, exclusions)}`,
    );
  },
);

export const excludeRatingsAction = guardedAction(
  "matter.decide",
  z.object({ previewId: idField, reason: reasonField, warned: checkboxField }),
  async (grant, decision) => {
    await excludeRatings(grant, decision);
    redirect(`/matters/${grant.matter.id}/checks`);
  },
);

export const liftExclusionAction = guardedAction(
  "matter.decide",
  z.object({ exclusionId: idField, reason: reasonField, warned: checkboxField }),
  (grant, reinstatement) => liftExclusion(grant, reinstatement),
);
