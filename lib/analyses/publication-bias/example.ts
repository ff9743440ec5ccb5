import type { Example } from "../analysis";
import type definition from "./definition";
import { SIMULATED_COLUMNS, simulateCases, TRUE_RATE } from "./simulate-cases";

const CASES = 1000;

export default function example(): Example<typeof definition> {
  return {
    files: [
      {
        input: "cases",
        name: "simulated-cases.csv",
        text: simulateCases("moderate bias", CASES, 2),
      },
    ],
    options: SIMULATED_COLUMNS,
    truth:
      `These are the listed ones of ${CASES} simulated cases. Evidence had a ${100 * TRUE_RATE}% chance ` +
      "of being admitted, and each list was half as likely to pick up an admission as an exclusion.",
  };
}
