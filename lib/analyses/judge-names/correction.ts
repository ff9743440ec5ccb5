import { z } from "zod";
import { MAX_TEXT_LENGTH } from "@/lib/limits";

const text = z.string().max(MAX_TEXT_LENGTH.name);

/**
 * It names judges by a spelling in a court, which outlasts any run. A split makes that spelling a
 * judge by itself. A merge joins the judge who has it to the judge who has the other.
 */
export const correctionSchema = z.object({
  action: z.enum(["merge", "split"]),
  court: text.default(""),
  spelling: text.min(1),
  intoCourt: text.default(""),
  intoSpelling: text.default(""),
});

export type Correction = z.output<typeof correctionSchema>;
