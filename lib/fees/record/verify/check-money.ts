import { computeLedger } from "../../ledger/compute-ledger";
import { distributeReserve } from "../../ledger/distribute-reserve";
import { proposedAwards } from "../../ledger/award-changes";
import type { Ledger } from "../../ledger/ledger";
import type { MatterRecord, RecordedFormula, SealedRecord } from "../record";
import { differences, type Fault, refusalAsFault } from "./fault";

/** Works every amount out again from `formula` and the ledger's terms. */
export function checkMoney(record: SealedRecord, formula: RecordedFormula): Fault[] {
  let awards;
  try {
    awards = record.ledger && computeLedger(record.ledger, formula);
  } catch (error) {
    return refusalAsFault("ledger", error);
  }
  const faults = differences("awards", record.awards, awards);
  if (record.kind !== "matter" || !awards) return faults;

  const last = record.proposals.length - 1;
  const proposed = proposedAwards(record.protocol, awards);
  return [
    ...faults,
    ...differences(`proposals[${last}].awards`, record.proposals[last].awards, proposed),
    ...checkDistributions(record, awards),
  ];
}

function checkDistributions({ distributions, ledger }: MatterRecord, { lines }: Ledger): Fault[] {
  let left = ledger.reserveCents;
  return distributions.flatMap(({ cents, parts }, index) => {
    const path = `distributions[${index}]`;
    try {
      return differences(`${path}.parts`, parts, distributeReserve(lines, cents, left));
    } catch (error) {
      return refusalAsFault(path, error);
    } finally {
      left -= cents;
    }
  });
}
