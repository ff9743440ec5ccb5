import { simulateCourt } from "@/lib/citations/simulate-court";
import type { Example } from "../analysis";
import type definition from "./definition";

export default function example(): Example<typeof definition> {
  const { cases, citations, votes } = simulateCourt({ terms: 20, casesPerTerm: 25, seed: 1 });
  return {
    files: [
      { input: "cases", name: "simulated-cases.csv", text: cases },
      { input: "citations", name: "simulated-citations.csv", text: citations },
      { input: "votes", name: "simulated-votes.csv", text: votes },
    ],
    options: {},
    truth:
      "An invented court decided these cases on six subjects, and cited mostly within each subject. " +
      "One case in twenty was left uncoded, and one in forty was given an issue at random.",
  };
}
