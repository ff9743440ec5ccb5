import type { Allocation, AllocationInput } from "../allocation";
import { FIRST_PREVIOUS_HASH, hashAuditEntry } from "../audit-chain";
import { computeLedger } from "../ledger/compute-ledger";
import type { LedgerTerms } from "../ledger/ledger";
import type { BallotRating } from "../receipts";
import type { AllocationContents, RecordedBallot, Seal } from "./record";
import { recordBallot, recordFormula } from "./record-parts";
import { RELEASE } from "./release";
import { digestParts, SEALING_ACTION, sealingDetail, sealRecord } from "./seal-record";

/** The command line's record. It has no salt and no time, so the same input gives the same bytes. */
export function recordAllocation(
  input: AllocationInput,
  allocation: Allocation,
): AllocationContents & Seal {
  const { firms, neutrals, method, weights, selfRatings, draws, fundCents } = input;
  const formula = recordFormula(allocation);
  const ledger = fundCents === undefined ? null : plainLedger(firms, fundCents);
  const contents: AllocationContents = {
    kind: "allocation",
    protocol: { firms, neutrals, method, weights, selfRatings, draws },
    ballots: ballotsOf(input),
    seed: allocation.seed,
    formula,
    ledger,
    awards: ledger && computeLedger(ledger, formula),
  };

  const digests = digestParts(contents);
  const entry = {
    sequence: 1,
    at: "",
    actor: "meruit allocate",
    action: SEALING_ACTION,
    detail: sealingDetail(digests),
    previousHash: FIRST_PREVIOUS_HASH,
  };
  const audit = [{ ...entry, hash: hashAuditEntry(entry) }];
  const { methodVersion } = allocation;
  return sealRecord(contents, { release: RELEASE, methodVersion, digests, audit });
}

function plainLedger(firms: string[], grossCents: number): LedgerTerms {
  const terms = firms.map((name) => ({ name, expensesCents: 0, capitalCents: 0, paidCents: 0 }));
  return { grossCents, reserveCents: 0, firms: terms };
}

function ballotsOf({ ratings }: AllocationInput): RecordedBallot[] {
  const byRater = new Map<string, BallotRating[]>();
  for (const { rater, rated, score } of ratings) {
    if (!byRater.has(rater)) byRater.set(rater, []);
    byRater.get(rater)!.push({ ratedId: rated, score });
  }
  return [...byRater].map(([raterId, given]) =>
    recordBallot({ raterId, ratings: given, salt: "" }),
  );
}
