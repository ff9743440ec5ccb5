"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { MAX_DATA_SETS_PER_USER, MAX_TEXT_LENGTH } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import { deleteAnalysisRun, startAnalysis } from "@/lib/server/analyses/analysis-runs";
import { correctRun } from "@/lib/server/analyses/corrections";
import { deleteDataSet, previewDataSet } from "@/lib/server/analyses/data-sets";
import { storeExample } from "@/lib/server/analyses/store-example";
import { beginUpload, finishUpload } from "@/lib/server/analyses/upload";
import { idField, nameField } from "@/lib/server/fields";
import { findAnalysis, makeExample } from "./catalog";

const BAD_SEED = "The seed must be a whole number from 0 to 281474976710655.";

const analysis = z.string().transform((name, context) => {
  const found = findAnalysis(name);
  if (!found) context.addIssue("There is no such analysis.");
  return found ?? z.NEVER;
});
const sheet = z.string().max(MAX_TEXT_LENGTH.name).optional();
const byId = z.object({ id: idField });

export const beginUploadAction = guardedAction(
  "user",
  z.object({ name: nameField("The file's name", 255), size: z.int().min(0) }),
  beginUpload,
);

export const finishUploadAction = guardedAction("user", byId, (grant, { id }) =>
  finishUpload(grant, id),
);

export const previewAction = guardedAction("user", byId.extend({ sheet }), (grant, input) =>
  previewDataSet(grant, input.id, input.sheet),
);

export const deleteDataSetAction = guardedAction("user", byId, (grant, { id }) =>
  deleteDataSet(grant, id),
);

export const loadExampleAction = guardedAction(
  "user",
  z.object({ analysis }),
  async (grant, input) => {
    const example = await makeExample(input.analysis);
    return { files: await storeExample(grant, example), options: example.options };
  },
);

export const startAnalysisAction = guardedAction(
  "user",
  z.object({
    analysis,
    files: z.array(byId.extend({ input: z.string(), sheet })).max(MAX_DATA_SETS_PER_USER),
    options: z.record(z.string(), z.unknown()),
    answers: z.object({
      decimal: z.enum(["point", "comma"]).optional(),
      dates: z.enum(["month-first", "day-first"]).optional(),
    }),
    seed: z.coerce
      .number(BAD_SEED)
      .int(BAD_SEED)
      .min(0, BAD_SEED)
      .lt(2 ** 48, BAD_SEED)
      .optional(),
  }),
  async (grant, input) => {
    redirect(`/analyses/runs/${await startAnalysis(grant, input.analysis, input)}`);
  },
);

export const correctAction = guardedAction(
  "user",
  byId.extend({ analysis, correction: z.unknown(), isUndone: z.boolean().default(false) }),
  async (grant, input) => {
    const newRun = await correctRun(grant, input);
    if (newRun) redirect(`/analyses/runs/${newRun}`);
  },
);

export const deleteRunAction = guardedAction("user", byId, async (grant, { id }) => {
  await deleteAnalysisRun(grant, id);
  redirect("/analyses");
});
