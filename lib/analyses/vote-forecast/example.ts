import { simulateCourt } from "@/lib/citations/simulate-court";
import type { Example } from "../analysis";
import type definition from "./definition";

export default function example(): Example<typeof definition> {
  const { cases, votes, pending } = simulateCourt({ terms: 30, casesPerTerm: 20, seed: 1 });
  return {
    files: [
      { input: "cases", name: "simulated-decided-cases.csv", text: cases },
      { input: "votes", name: "simulated-past-votes.csv", text: votes },
      { input: "pending", name: "simulated-pending-cases.csv", text: pending },
    ],
    options: {},
    truth:
      "This invented court runs from Justice A, the most conservative, to Justice I, the most liberal. " +
      "All of them favour the government when it is the petitioner.",
  };
}
