import { z } from "zod";
import { headingKey } from "@/lib/tables/headings";
import { defineAnalysis } from "../analysis";
import { columnOption, columnsOption, drawsOption } from "../options";

/** A case's lists are held as the bits of one whole number. */
const MOST_LISTS = 30;

const fields = z.object({
  outcome: columnOption({
    title: "Outcome",
    description: "The column with each case's outcome: yes or no, or 1 or 0.",
    columnOf: "cases",
    guesses: ["admitted", "ruling", "result"],
  }),
  outcomeIs: z.string().trim().min(1).max(200).optional().meta({
    title: "Outcome to count",
    description: 'If outcomes are words, the one whose rate is wanted, such as "admitted".',
  }),
  lists: columnsOption({
    title: "Lists",
    description:
      "The columns that say whether each database has the case, the official reporter's included.",
    columnOf: "cases",
  })
    .min(2, "Name at least two lists: what was missed can be told only from how they overlap.")
    .max(MOST_LISTS, `Name at most ${MOST_LISTS} lists.`),
  official: columnOption({
    title: "Official reporter",
    description: "The one of the lists that others may copy from.",
    columnOf: "cases",
    guesses: ["official reporter", "published", "reporter"],
  }).optional(),
  case: columnOption({
    title: "Case",
    description:
      "The column that ties together the rows of one case, if it has a row for each court.",
    columnOf: "cases",
    guesses: ["case id", "case name"],
  }).optional(),
  level: columnOption({
    title: "Court level",
    description: "The column that says which court a row is about, such as trial or appeal.",
    columnOf: "cases",
    guesses: ["court level"],
  }).optional(),
  count: columnOption({
    title: "Count",
    description: "The column with the number of cases, if a row stands for several alike.",
    columnOf: "cases",
  }).optional(),
  biasByLevel: z.boolean().default(false).meta({
    title: "A separate bias for each court level",
    description: "Let the outcome affect publication differently at each level.",
    advanced: true,
  }),
  estimator: z
    .enum(["conditional", "paper"])
    .default("conditional")
    .meta({
      title: "Estimator",
      description: "The conditional estimator is the more accurate. The paper's is for comparison.",
      labels: { conditional: "Conditional", paper: "As in Cheng's paper" },
      advanced: true,
    }),
  draws: drawsOption(),
});

export default defineAnalysis({
  name: "publication-bias",
  title: "Case publication bias",
  answers:
    "Finds whether legal databases show one outcome more often than another, and estimates the true rate.",
  needs:
    "It needs the cases on one question, each with its outcome and the databases that have it.",
  version: 1,
  inputs: {
    cases: {
      title: "Cases",
      description: "A row for each case, each case and court level, or each pattern with a count.",
      positional: true,
    },
  },
  options: fields
    .refine(
      ({ lists, official }) => !official || lists.map(headingKey).includes(headingKey(official)),
      {
        path: ["official"],
        message: "The official reporter must be one of the lists.",
      },
    )
    .refine((options) => !options.level || options.case, {
      path: ["case"],
      message: "With court levels, this is needed to tell which rows are one case.",
    })
    .refine(({ biasByLevel, level }) => !biasByLevel || level, {
      path: ["level"],
      message: "This is needed for a separate bias at each level.",
    })
    .refine((options) => {
      const { outcome, lists, level, count } = options;
      const columns = [outcome, ...lists, options.case, level, count].filter(
        (name) => name !== undefined,
      );
      return new Set(columns.map(headingKey)).size === columns.length;
    }, "One column is named for two different purposes."),
});
