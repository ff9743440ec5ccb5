import { z } from "zod";
import { headingKey } from "@/lib/tables/headings";
import { defineAnalysis } from "../analysis";
import { columnOption, columnsOption } from "../options";

const MOST_SEATS = 15;
const MOST_FEATURES = 100;

const fields = z.object({
  outcome: columnOption({
    title: "Outcome",
    description: "The column with each case's outcome: yes or no, or 1 or 0.",
    columnOf: "cases",
    guesses: ["reversed", "granted"],
  }),
  judges: columnsOption({
    title: "Judges",
    description: "The column with the judge, or one for each seat of a panel, in any order.",
    columnOf: "cases",
  })
    .min(1, "Name at least one column.")
    .max(MOST_SEATS, `Name at most ${MOST_SEATS} columns.`),
  strata: columnsOption({
    title: "Pools of assignment (strata)",
    description:
      "The columns, such as place and year, that mark each pool of cases dealt at random to the same judges.",
    columnOf: "cases",
  }).default([]),
  features: columnsOption({
    title: "Case features",
    description: "Columns that were known before the case was assigned. They may have gaps.",
    columnOf: "cases",
  })
    .max(MOST_FEATURES, `Name at most ${MOST_FEATURES} features.`)
    .default([]),
  categories: columnsOption({
    title: "Features that are codes",
    description: "Those of the features whose numbers are labels and not amounts.",
    columnOf: "cases",
    advanced: true,
  }).default([]),
});

export default defineAnalysis({
  name: "judge-disagreement",
  title: "Judge disagreement",
  answers: "Estimates how many cases would come out differently before other judges.",
  needs:
    "It needs a row for each case, with its outcome, its judge or panel, and what was known of it beforehand.",
  version: 2,
  inputs: {
    cases: { title: "Cases", description: "A row for each case.", positional: true },
    traits: {
      title: "Judges' traits",
      description: 'A row for each judge: a column headed "judge", and one for each trait.',
      optional: true,
    },
  },
  options: fields
    .refine(({ outcome, judges, strata, features }) => {
      const taken = [outcome, ...judges].map(headingKey);
      const others = [...strata, ...features].map(headingKey);
      return new Set(taken).size === taken.length && !others.some((key) => taken.includes(key));
    }, "The outcome and the judges each need columns of their own, which are not strata or features.")
    .refine(
      ({ categories, features }) =>
        categories.every((name) => features.map(headingKey).includes(headingKey(name))),
      { path: ["categories"], message: "Each of these must be one of the features." },
    ),
});
