import type { Example } from "../analysis";
import { formatCell } from "../findings";
import type definition from "./definition";
import { SIMULATED_COLUMNS, simulateCourt } from "./simulate-court";

export default function example(): Example<typeof definition> {
  const court = simulateCourt(
    { cases: 3000, judges: 15, years: 3, leaning: 0.35, pattern: "kind" },
    1,
  );
  return {
    files: [
      { input: "cases", name: "simulated-appeals.csv", text: court.cases },
      { input: "traits", name: "simulated-judges.csv", text: court.traits },
    ],
    options: SIMULATED_COLUMNS,
    truth:
      "Each judge's leaning flips with the kind of case, so overall rates show nothing. Reassignment " +
      `would truly change ${formatCell(court.reassigned, { format: "percent" })} of the outcomes.`,
  };
}
