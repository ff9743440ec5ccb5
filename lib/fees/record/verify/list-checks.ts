import { defaultSeed } from "../../default-seed";
import { formatDollars } from "../../money";
import type { SealedRecord } from "../record";
import { recordedInput } from "../recorded-input";

/** What was checked in a record that has no fault, in sentences. */
export function listChecks(record: SealedRecord, recomputed: boolean): string[] {
  const { ballots, audit, ledger, formula, protocol } = record;
  return [
    `The fingerprint is ${record.fingerprint}.`,
    `Every ballot matches its receipt (${ballots.length} in all).`,
    `The audit log is unbroken, and its last entry, number ${audit.length}, seals these contents.`,
    ...(record.kind === "matter" || recomputed ? [describeSeed(record)] : []),
    ...(recomputed
      ? [
          `The ballots give these ${formula.firms.length} shares under ${protocol.method}, version ${record.methodVersion}.`,
        ]
      : []),
    ...(ledger
      ? [`The shares divide ${formatDollars(ledger.grossCents)} as recorded, to the cent.`]
      : []),
  ];
}

function describeSeed(record: SealedRecord): string {
  if (record.kind === "allocation") {
    return record.seed === defaultSeed(recordedInput(record))
      ? `The seed, ${record.seed}, follows from the ballots.`
      : `The seed, ${record.seed}, was chosen by whoever ran the allocation.`;
  }
  const kept = new Set(record.ballots.map(({ receipt }) => receipt));
  const replaced = record.firstClose.receipts.filter((receipt) => !kept.has(receipt)).length;
  const since =
    replaced > 0 ? ` Of those receipts, ${replaced} are no longer among the ballots.` : "";
  return `The seed, ${record.seed}, follows from the protocol and receipts of the first close.${since}`;
}
