import { z } from "zod";
import { issueAreaOption } from "@/lib/citations/issue-areas";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { defineAnalysis } from "../analysis";

const MOST_ON_BENCH = 50;

export default defineAnalysis({
  name: "vote-forecast",
  title: "Vote forecasts",
  answers: "Gives the chance that each justice votes for the petitioner in each pending case.",
  needs: "It needs past cases with their votes, and the pending cases coded in the same way.",
  version: 1,
  inputs: {
    cases: {
      title: "Decided cases",
      description:
        'A row for each case, with "caseId", "term", "partyWinning" and the Supreme Court Database\'s other codes.',
    },
    votes: {
      title: "Votes",
      description:
        'A row for each justice in each case, with "caseId", "justiceName" and "majority".',
    },
    pending: {
      title: "Pending cases",
      description: 'A row for each case to forecast, with "caseId" and the codes known so far.',
    },
    citations: {
      title: "Citations",
      description:
        'Rows of "citing" and "cited". Under a pending case\'s id, give what its lower court cited.',
      optional: true,
    },
  },
  options: z.object({
    bench: z
      .array(z.string().trim().min(1).max(MAX_TEXT_LENGTH.name))
      .min(1)
      .max(MOST_ON_BENCH)
      .optional()
      .meta({
        title: "Bench",
        description:
          "The justices' names, with commas between. Unless given, those of the last term.",
      }),
    issueArea: issueAreaOption().meta({
      title: "Issue area",
      description: 'Learn only from the decided cases with this "issueArea".',
      advanced: true,
    }),
    method: z
      .enum(["record", "paper"])
      .default("record")
      .meta({
        title: "Method",
        description: "The paper's procedure needs citations, does poorly, and is for comparison.",
        labels: { record: "The justices' records", paper: "As in Cheng's paper" },
        advanced: true,
      }),
    backTestTerms: z.int().min(0).max(50).default(7).meta({
      title: "Terms to back-test",
      description: "Forecast each of this many past terms from those before it.",
      advanced: true,
    }),
    standIn: z.boolean().default(false).meta({
      title: "Also back-test with citations",
      description:
        "Let each decided opinion's citations stand in for its lower court's, and report that apart.",
      advanced: true,
    }),
  }),
});
