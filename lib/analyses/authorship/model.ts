import { z } from "zod";
import { RAREST_CLASS } from "./style/expected-counts";

export const MODEL_FORMAT = "meruit-authorship-model";
export const MODEL_FILE = "model.json";
export const QUESTIONED_FILE = "questioned.json";
export const VERSION = 2;
/** The paper's own floor. A shorter text shows little of its writer. */
export const FEWEST_WORDS = 500;

export interface Opinion {
  id: string;
  text: string;
  /** Those named in its byline or its row. */
  authors: string[];
  kind?: string;
  term?: number;
  caseId?: string;
}

const TRAIT_COUNT = 8;
const numbers = z.array(z.number());
const strings = z.array(z.string().max(1000));

const judgeSchema = z.object({
  name: z.string(),
  opinionCount: z.int().positive(),
  /** The first and last terms of the judge's signed opinions. */
  tenure: z.tuple([z.number(), z.number()]).optional(),
});

const validationSchema = z.object({
  accuracy: z.number(),
  meanConfidence: z.number(),
  accuracyWithoutBench: z.number(),
  meanConfidenceWithoutBench: z.number(),
  /** Rows are the true authors and columns the likeliest, both in the judges' order. */
  confusion: z.array(numbers),
});

/** All that is needed to answer for a new opinion. It holds common phrases, but no opinion. */
export const modelSchema = z
  .object({
    format: z.literal(MODEL_FORMAT),
    version: z.literal([1, VERSION]),
    judges: z.array(judgeSchema).min(2),
    features: z.object({ functionWords: strings, phrases: strings, patterns: strings }),
    scales: numbers,
    means: numbers,
    rateClasses: z.array(z.int().min(RAREST_CLASS).max(0)).optional(),
    /** One for each judge, then one that gives the term. */
    outputs: z.array(z.object({ intercept: z.number(), weights: numbers })),
    calibration: z.object({ bench: numbers.max(TRAIT_COUNT), open: numbers.max(TRAIT_COUNT) }),
    /** Few held-out opinions score lower than this for their likeliest author. */
    weakScore: z.number(),
    validation: validationSchema,
  })
  .refine(({ judges, features, scales, means, rateClasses = means, outputs }) => {
    const width = features.phrases.length + features.patterns.length;
    const vectors = [scales, means, rateClasses, ...outputs.map(({ weights }) => weights)];
    return outputs.length === judges.length + 1 && vectors.every(({ length }) => length === width);
  });

export type Model = z.infer<typeof modelSchema>;
export type Judge = z.infer<typeof judgeSchema>;
export type Validation = z.infer<typeof validationSchema>;
