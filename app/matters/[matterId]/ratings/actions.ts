"use server";

import { z } from "zod";
import { readingOptionsSchema } from "@/lib/fees/reading/options-schema";
import { MAX_FIRMS, MAX_NEUTRALS } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import { importRatings, previewImport } from "@/lib/server/ballots/import-ratings";
import { readGrid } from "@/lib/server/ballots/read-grid";
import { saveCells } from "@/lib/server/ballots/save-cells";
import { idField } from "@/lib/server/fields";
import { readCoverage } from "@/lib/server/matters/matter-coverage";
import { scoreField, sourceFromFile } from "../../matter-schemas";

const editSchema = z.object({
  raterId: idField,
  ratedId: idField,
  score: scoreField.nullable(),
  was: z.number().nullable(),
});
const uploadSchema = z.object({ file: z.file("Choose a file."), answers: readingOptionsSchema });

export const saveCellsAction = guardedAction(
  "ballots.enter",
  z.object({ edits: z.array(editSchema).max(MAX_FIRMS * (MAX_FIRMS + MAX_NEUTRALS)) }),
  async (grant, { edits }) => ({
    conflicts: await saveCells(grant, edits),
    coverage: await readCoverage(grant),
  }),
);

export const readGridAction = guardedAction("ballots.enter", z.object({}), readGrid);

export const previewImportAction = guardedAction(
  "ballots.enter",
  uploadSchema,
  async (grant, { file, answers }) => previewImport(grant, await sourceFromFile(file), answers),
);

export const importRatingsAction = guardedAction(
  "ballots.enter",
  uploadSchema,
  async (grant, { file, answers }) => importRatings(grant, await sourceFromFile(file), answers),
);
