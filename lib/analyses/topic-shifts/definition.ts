import { z } from "zod";
import { defineAnalysis } from "../analysis";
import { columnOption } from "../options";
import { MOST_PERIODS, MOST_TOPICS, MOST_WORDS } from "./limits";
import { PREDICTOR_NAMES } from "./prediction/predictor-names";
import { topicNameSchema } from "./topic-names";

const leaveOut = (title: string, description: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().meta({ title, description });

export default defineAnalysis({
  name: "topic-shifts",
  title: "Topic shifts",
  answers: "What do courts write about, and how does their language differ by region and period?",
  needs: "It needs a row for each opinion, with its text, its region and its year or date.",
  version: 1,
  inputs: {
    corpus: {
      title: "Opinions",
      description: "A row for each opinion, with its text, its region and its year or date.",
    },
    predict: {
      title: "Opinions to place",
      description: "Rows with id and text, whose region and period are to be predicted.",
      optional: true,
    },
    corrections: {
      title: "Names for topics",
      description: "Rows with words and name, as in the table of topics.",
      optional: true,
      several: true,
    },
  },
  seededBy: ["topics", "vocabulary"],
  correction: topicNameSchema,
  showsCorrectionsAtOnce: true,
  options: z.object({
    region: columnOption({
      title: "Region",
      description: "The column to compare by: a region, a court or any other category.",
      columnOf: "corpus",
      guesses: ["censusRegion", "issueArea", "state", "circuit", "court"],
    }),
    year: columnOption({
      title: "Year or date",
      description: "The column of years or dates.",
      columnOf: "corpus",
      guesses: ["date", "dateFiled", "dateDecision", "decided", "term"],
    }),
    text: columnOption({
      title: "Text",
      description: "The column with the opinion itself, if it is not called text.",
      columnOf: "corpus",
      guesses: ["opinion", "plainText", "body"],
    }).optional(),
    judge: columnOption({
      title: "Judge",
      description:
        "The column of authors, if it is not called judge or author. Accuracy is tested on other judges than it learnt from.",
      columnOf: "corpus",
      guesses: ["author"],
    }).optional(),
    category: columnOption({
      title: "Your own categories",
      description: "A column of subjects, to compare the topics with.",
      columnOf: "corpus",
    }).optional(),
    leaveOutPlaces: leaveOut(
      "Leave out place names",
      "Fit and predict without the names of states, counties and cities.",
    ),
    leaveOutNames: leaveOut(
      "Leave out judges' names",
      "Fit and predict without the names of judges and parties.",
    ),
    leaveOutCitations: leaveOut(
      "Leave out citations",
      "Fit and predict without reporters, abbreviations and dates.",
    ),
    topics: z.int().min(2).max(MOST_TOPICS).default(25).meta({
      title: "Topics",
      description: "How many topics to find.",
    }),
    breaks: z
      .array(z.int().min(1000).max(9999))
      .max(MOST_PERIODS - 1)
      .optional()
      .meta({
        title: "Years that start a new period",
        description:
          "With commas between, as in 1950,1980. Otherwise each of four periods has a quarter of the opinions.",
      }),
    vocabulary: z.int().min(16).max(MOST_WORDS).default(4096).meta({
      title: "Vocabulary",
      description: "How many of the commonest words to use.",
      advanced: true,
    }),
    predictor: z.enum(["default", "paper", "sage", "svm"]).default("default").meta({
      title: "Predictor",
      description: "What predicts the region and period of the opinions to place.",
      labels: PREDICTOR_NAMES,
      advanced: true,
    }),
    compare: z.boolean().optional().meta({
      title: "Compare the predictors",
      description:
        "Test all four predictors on held-out opinions. This takes about five times as long.",
      advanced: true,
    }),
  }),
});
