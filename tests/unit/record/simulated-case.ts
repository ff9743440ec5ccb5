import { allocate } from "@/lib/fees/allocate";
import type { Method } from "@/lib/fees/allocation";
import { type AuditEntry, FIRST_PREVIOUS_HASH, hashAuditEntry } from "@/lib/fees/audit-chain";
import { countedRatings } from "@/lib/fees/counted-ratings";
import { proposedAwards } from "@/lib/fees/ledger/award-changes";
import { computeLedger } from "@/lib/fees/ledger/compute-ledger";
import { distributeReserve } from "@/lib/fees/ledger/distribute-reserve";
import type { LedgerTerms } from "@/lib/fees/ledger/ledger";
import type { Disclosure, Protocol } from "@/lib/fees/protocol";
import { matterSeed } from "@/lib/fees/receipts";
import type { MatterContents } from "@/lib/fees/record/record";
import { recordBallot, recordFormula } from "@/lib/fees/record/record-parts";
import {
  digestParts,
  SEALING_ACTION,
  sealingDetail,
  sealRecord,
} from "@/lib/fees/record/seal-record";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import type { CaseFile } from "@/lib/reports/case-file";

/** Made-up names that are hard to set. */
export const HARD_NAMES = [
  "Żółć, Dvořák & Őrs LLP",
  "=SUM(A1)",
  "Παπαδόπουλος & Συνεργάτες",
  "Адвокатське бюро «Їжак і партнери»",
  "Nguyễn Đặng & <Søn> P.C.",
  "The Law Offices of Featherstonehaugh, Cholmondeley, Marjoribanks, Woolfardisworthy & Saint-Exupéry, A Professional Corporation",
  "中伦 Law Group",
];

export const PLANTED = {
  exclusionReason: "The two firms admitted an understanding.",
  objection: "Our trial work is undervalued.",
  ruling: "The trial work deserves more.",
  ratersReason: "They took every deposition.",
};

const day = (date: number) => new Date(Date.UTC(2027, 2, date, 17)).toISOString();

/** A final matter with one of everything, built from the pure parts alone. The last firm is outside the formula. */
export async function simulatedCase(
  size: number,
  disclosure: Disclosure,
  method: Method = "robust",
): Promise<CaseFile> {
  const simulated = simulateMatter({ firms: size - 1, scheme: "none", seed: size });
  const firms = [...simulated.firms, "Unrated"].map((id, index) => ({
    id,
    name: HARD_NAMES[index] ?? `${HARD_NAMES[index % 6 === 1 ? 0 : index % 6]} ${index + 1}`,
  }));
  const protocol: Protocol = {
    firms,
    neutrals: [],
    method,
    disclosure,
    deadline: day(8),
    timeZone: "America/Chicago",
    leastRatings: 2,
    mostRatings: null,
    selfRatings: false,
  };
  const ballots = simulated.firms.map((raterId) => {
    const ratings = simulated.ratings
      .filter(({ rater }) => rater === raterId)
      .map(({ rated, score }, index) => ({
        ratedId: rated,
        score: Number(score.toPrecision(5)),
        reason: index === 0 ? PLANTED.ratersReason : undefined,
      }));
    const ballot = recordBallot({ raterId, ratings, salt: `salt of ${raterId}` });
    return { ...ballot, source: "rater" as const, submittedAt: day(5) };
  });
  const [{ raterId, ratings }] = ballots;
  const exclusions = [
    { raterId, ratedId: ratings[1].ratedId, reason: PLANTED.exclusionReason, at: day(10) },
  ];
  const counted = { protocol, ballots, exclusions, affiliations: [], outsideFormula: ["Unrated"] };
  const receipts = ballots.map(({ receipt }) => receipt);
  const seed = matterSeed(protocol, receipts);
  const input = countedRatings(counted);
  const allocation = await allocate(input, quietComputation(seed), { explain: true });
  const other = await allocate({ ...input, method: "individual" }, quietComputation(seed));

  const random = new Random(size);
  const earlier: LedgerTerms = {
    grossCents: 2_130_000_000_00,
    reserveCents: 26_900_000_00,
    firms: firms.map(({ id, name }, index) => ({
      name,
      expensesCents: random.below(900_000_00),
      capitalCents: index % 3 ? 0 : 250_000_00,
      paidCents: id === "Unrated" ? 5_000_000_00 : random.below(2) * 100_000_00,
      adjustment:
        id === "Unrated"
          ? { kind: "fixed", cents: 700_00, reason: "It filed one brief." }
          : undefined,
    })),
  };
  const raise = {
    kind: "adjusted",
    cents: 1_250_000_00,
    reason: "For the bellwether trial.",
  } as const;
  const ledger = {
    ...earlier,
    firms: earlier.firms.with(2, { ...earlier.firms[2], adjustment: raise }),
  };
  const awards = computeLedger(ledger, allocation);
  const contents: MatterContents = {
    kind: "matter",
    matter: {
      caption: "In re Simulated Widget Products Liability Litigation",
      court: "A Simulated District Court",
      docketNumber: "SIM No. 0000",
      master: "A. Master",
      simulated: true,
    },
    ...counted,
    protocolHistory: [{ change: "opened", changes: [], reason: null, at: day(1) }],
    firstClose: { at: day(9), protocol, receipts },
    thinCoverage: [],
    seed,
    formula: recordFormula(allocation),
    ledger,
    awards,
    lodestar: awards.lines.slice(0, -1).map(({ name, awardCents }) => {
      const lodestarCents = 1 + Math.round((awardCents / 1.8) * Math.exp(0.35 * random.normal()));
      return { name, lodestarCents, hours: lodestarCents / (500_00 + random.below(400_00)) };
    }),
    findings: firms
      .slice(0, 3)
      .map(({ name }) => ({ name, text: "It led discovery.\nIt argued the appeal." })),
    proposals: [earlier, ledger].map((terms, index) => ({
      number: index + 1,
      at: day(11 + 4 * index),
      objectionsCloseAt: day(32 + 4 * index),
      reason: index ? "To carry out the ruling on objection 1." : null,
      awards: proposedAwards(protocol, computeLedger(terms, allocation)),
    })),
    objections: [
      {
        number: 1,
        proposal: 1,
        firmId: firms[2].id,
        firm: firms[2].name,
        at: day(12),
        text: PLANTED.objection,
        attachments: [{ name: "Exhibit A.pdf", sha256: "0".repeat(64) }],
        ruling: { outcome: "sustainedInPart", text: PLANTED.ruling, at: day(14) },
      },
    ],
    final: { at: day(40), authority: "By order of the court." },
    distributions: [
      {
        number: 1,
        at: day(90),
        cents: 10_000_000_01,
        reason: "Claims have closed.",
        parts: distributeReserve(awards.lines, 10_000_000_01, ledger.reserveCents),
      },
    ],
  };

  const digests = digestParts(contents);
  const audit = chain([
    ["rating.opened", "Opened the rating."],
    ["rating.closed", "Closed the rating."],
    [SEALING_ACTION, sealingDetail(digests)],
  ]);
  const seal = { release: "0.0.7", methodVersion: allocation.methodVersion, digests, audit };
  return {
    record: JSON.parse(JSON.stringify(sealRecord(contents, seal))),
    notices: allocation.notices,
    ratings: allocation.ratings!,
    ballots: allocation.ballots!,
    otherMethods: [
      { method: "individual", status: "sound", allocation: other },
      { method: "de-clippel", status: "refused", reason: `${firms[3].name} left a firm blank.` },
    ],
    isOpen: disclosure === "open",
  };
}

function chain(events: [action: string, detail: string][]) {
  const entries: AuditEntry[] = [];
  for (const [action, detail] of events) {
    const previousHash = entries.at(-1)?.hash ?? FIRST_PREVIOUS_HASH;
    const entry = {
      sequence: entries.length + 1,
      at: day(1),
      actor: "master",
      action,
      detail,
      previousHash,
    };
    entries.push({ ...entry, hash: hashAuditEntry(entry) });
  }
  return entries;
}
