import { z } from "zod";
import { MAX_FIRMS, MAX_NEUTRALS, MAX_TEXT_LENGTH } from "@/lib/limits";
import type { ReadingAnswers } from "./options";

const name = z.string().min(1).max(MAX_TEXT_LENGTH.name);
const MAX_NAMES = MAX_FIRMS + MAX_NEUTRALS;

/** For answers that come from a browser. It stands apart so that the command does not load zod. */
export const readingOptionsSchema: z.ZodType<ReadingAnswers> = z.object({
  sheet: name.optional(),
  decimal: z.enum(["point", "comma"]).optional(),
  outsideRaters: z.boolean().optional(),
  zeros: z.enum(["unknown", "nothing"]).optional(),
  ratersIn: z.enum(["rows", "columns"]).optional(),
  raterColumn: z.int().min(1).optional(),
  repeats: z.enum(["first", "last"]).optional(),
  same: z
    .array(z.object({ name, firm: name }))
    .max(MAX_NAMES)
    .optional(),
  different: z.array(name).max(MAX_NAMES).optional(),
});
