"use server";

import { z } from "zod";
import { RULING_OUTCOMES } from "@/lib/fees/record/record";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import { idField, requiredText } from "@/lib/server/fields";
import { enterObjection, fileObjection } from "@/lib/server/objections/file-objection";
import { ruleOnObjection } from "@/lib/server/objections/rule-on-objection";

const objection = z.object({
  text: requiredText("A statement of the grounds", MAX_TEXT_LENGTH.objection),
  attachments: z.array(z.file()).default([]),
});

export const fileObjectionAction = guardedAction("objection.file", objection, (grant, input) =>
  fileObjection(grant, input),
);

export const enterObjectionAction = guardedAction(
  "matter.decide",
  objection.extend({ firmId: idField }),
  (grant, { firmId, ...input }) => enterObjection(grant, firmId, input),
);

export const ruleAction = guardedAction(
  "matter.decide",
  z.object({
    number: z.int32(),
    outcome: z.enum(RULING_OUTCOMES, "Choose an outcome."),
    text: requiredText("A written ruling", MAX_TEXT_LENGTH.objection),
  }),
  (grant, ruling) => ruleOnObjection(grant, ruling),
);
