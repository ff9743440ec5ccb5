import { z } from "zod";
import { defineAnalysis } from "../analysis";
import { correctionSchema } from "./correction";

export default defineAnalysis({
  name: "judge-names",
  title: "Judge names",
  answers: "Which judges do these dockets name, and which of them made each order?",
  needs:
    "It needs docket sheets of US district courts, and a roster if the judges are to have official ids.",
  version: 1,
  inputs: {
    dockets: {
      title: "Dockets",
      description:
        "PACER pages, CourtListener or Juriscraper JSON, RECAP XML, JSON Lines, a table of entries or plain text, or a zip of them.",
      positional: true,
      several: true,
      documents: true,
    },
    roster: {
      title: "Rosters",
      description:
        "The Federal Judicial Center's CSV files as published, a list of magistrate judges, or a table of nicknames.",
      optional: true,
      several: true,
    },
    corrections: {
      title: "Corrections",
      description: "Merges and splits, laid out as in a result's table of corrections.",
      optional: true,
      several: true,
    },
  },
  correction: correctionSchema,
  options: z.object({
    tagger: z.boolean().default(true).meta({
      title: "Train a tagger",
      description: "Look for judges who have no title beside them and are in no list.",
      advanced: true,
    }),
  }),
});
