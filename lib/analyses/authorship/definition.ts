import { z } from "zod";
import { defineAnalysis } from "../analysis";
import { VERSION } from "./model";

export default defineAnalysis({
  name: "authorship",
  title: "Authorship",
  answers: "Which judge wrote this unsigned opinion?",
  needs: "It needs signed opinions by the possible authors, and the opinion in question.",
  version: VERSION,
  inputs: {
    known: {
      title: "Signed opinions",
      description:
        "Tables with text, author and, if known, term; whole cases as PDF, text or CourtListener JSON; or one trained model.",
      several: true,
      documents: true,
    },
    questioned: {
      title: "Opinions in question",
      description:
        "Tables with id, text and, if known, term; or whole cases as PDF, text or CourtListener JSON.",
      several: true,
      documents: true,
    },
  },
  options: z.object({
    term: z.int().min(1).max(9999).optional().meta({
      title: "Term",
      description: "The term of opinions that state none. Only judges who sat then are candidates.",
    }),
    bench: z.array(z.string().min(1).max(200)).max(200).optional().meta({
      title: "Bench",
      description: "The possible authors, with commas between. This overrules any term.",
    }),
    method: z
      .enum(["ridge", "paper"])
      .default("ridge")
      .meta({
        title: "Method",
        description: "The paper's method is run beside the default, as a comparison.",
        labels: {
          ridge: "Default only",
          paper: "Default, and the paper's support vector machines",
        },
        advanced: true,
      }),
  }),
});
