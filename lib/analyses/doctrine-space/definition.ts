import { z } from "zod";
import { issueAreaOption } from "@/lib/citations/issue-areas";
import { MODEL_TITLES, type ModelName } from "@/lib/citations/model-names";
import { defineAnalysis } from "../analysis";
import { drawsOption } from "../options";

export default defineAnalysis({
  name: "doctrine-space",
  title: "Doctrine space",
  answers: "Draws a map of case law on which cases about the same subject lie close together.",
  needs: "It needs a list of cases with their dates, and a list of which cases cite which.",
  version: 1,
  inputs: {
    cases: {
      title: "Cases",
      description:
        'A row for each case, with "caseId" and "dateDecision", "term" or "year". The Supreme Court Database serves as it is.',
    },
    citations: {
      title: "Citations",
      description:
        'A row for each citation, with "citing" and "cited", or Fowler and Jeon\'s allcites.txt.',
    },
    votes: {
      title: "Votes",
      description:
        'A row for each justice in each case, with "caseId", "justiceName" and "majority". They keep ideology out of the map.',
      optional: true,
    },
    fowlerCases: {
      title: "Fowler and Jeon's cases",
      description: "Their judicial.csv, which ties their citations to the Supreme Court Database.",
      optional: true,
    },
    opinions: {
      title: "Opinions to place",
      description:
        "Other courts' opinions as plain text, to place by their U.S. Reports citations.",
      optional: true,
      several: true,
      documents: true,
    },
  },
  options: z.object({
    issueArea: issueAreaOption(),
    dimensions: z.int().min(1).max(10).default(2).meta({
      title: "Dimensions",
      description: "From 1 to 10. Two can be seen at once, and more find better neighbours.",
    }),
    model: z
      .enum(Object.keys(MODEL_TITLES) as ModelName[])
      .optional()
      .meta({
        title: "Model",
        description: "Unless chosen, the two-stage model if there are votes, and else effects.",
        labels: MODEL_TITLES,
        advanced: true,
      }),
    falloff: z
      .enum(["gradual", "squared"])
      .default("gradual")
      .meta({
        title: "Falloff with distance",
        description: "A gradual one sorts real cases better. The squared distance is the paper's.",
        labels: { gradual: "Gradual", squared: "Squared distance, as in Cheng's paper" },
        advanced: true,
      }),
    fit: z
      .enum(["mode", "nuts"])
      .default("mode")
      .meta({
        title: "Fit",
        description:
          "The mode takes seconds. Sampling takes minutes, and gives the full uncertainty.",
        labels: { mode: "Fast: the posterior mode", nuts: "Full: sampling by NUTS" },
        advanced: true,
      }),
    draws: drawsOption().meta({
      title: "Draws",
      description:
        "Sample, and keep exactly this many draws in all chains together instead of 2,000.",
      advanced: true,
    }),
  }),
});
