import type { Example } from "../analysis";
import type definition from "./definition";
import { SIMULATED_ROSTER, simulateDockets } from "./simulate-dockets";

const DOCKETS = 24;

export default function example(): Example<typeof definition> {
  const lines = [...simulateDockets(DOCKETS, 1)].map((docket) => JSON.stringify(docket));
  return {
    files: [
      { input: "dockets", name: "simulated-dockets.jsonl", text: lines.join("\n") },
      { input: "roster", name: "simulated-roster.csv", text: SIMULATED_ROSTER },
    ],
    options: {},
    truth:
      `These ${DOCKETS} dockets name six invented judges, with initials, capitals and typing slips. ` +
      "Two are called Marlowe, and a magistrate judge decides every fee waiver.",
  };
}
