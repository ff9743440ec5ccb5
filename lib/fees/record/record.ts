import type { Diagnostics, Method } from "../allocation";
import type { AuditEntry } from "../audit-chain";
import type { ProposedAward } from "../ledger/award-changes";
import type { DistributionPart } from "../ledger/distribute-reserve";
import type { Ledger, LedgerTerms } from "../ledger/ledger";
import type { Lodestar } from "../lodestar/cross-check";
import type { Protocol } from "../protocol";
import type { RaterWeight } from "../ratings";
import type { BallotRating } from "../receipts";

export const RECORD_FORMAT = "meruit-record";
/** Raised whenever a field is added, dropped or read differently. */
export const RECORD_VERSION = 1;

export interface RecordedBallot {
  raterId: string;
  salt: string;
  receipt: string;
  /** `check` lets the verifier say which rating of an altered ballot it was. */
  ratings: (BallotRating & { check: string })[];
}

export interface RecordedFormula {
  firms: { name: string; share: number; interval?: [number, number]; simulationError?: number }[];
  unallocated?: { share: number };
  diagnostics: Diagnostics;
}

/** The rules that the command line was given. A firm's name is also its id. */
export interface CommandProtocol {
  firms: string[];
  neutrals: string[];
  method: Method;
  weights: RaterWeight[];
  selfRatings: boolean;
  draws?: number;
}

export interface AllocationContents {
  kind: "allocation";
  protocol: CommandProtocol;
  ballots: RecordedBallot[];
  seed: number;
  formula: RecordedFormula;
  /** Null, like `awards`, where no fund was given. */
  ledger: LedgerTerms | null;
  awards: Ledger | null;
}

/** What every firm may see of a proposal. */
export interface ProposalTerms {
  ledger: LedgerTerms;
  awards: Ledger;
  lodestar: Lodestar[];
  /** The special master's own words on a firm. */
  findings: { name: string; text: string }[];
}

/** What a proposal's shares came from. It is sealed. */
export interface ProposalBasis {
  protocol: Protocol;
  protocolHistory: {
    change: "opened" | "amended" | "reopened";
    /** What differs from the version before, in sentences. */
    changes: string[];
    reason: string | null;
    at: string;
  }[];
  /** The protocol and the receipts that the seed came from. */
  firstClose: { at: string; protocol: Protocol; receipts: string[] };
  ballots: (RecordedBallot & { source: "rater" | "master"; submittedAt: string })[];
  affiliations: [string, string][];
  exclusions: { raterId: string; ratedId: string | null; reason: string; at: string }[];
  outsideFormula: string[];
  /** Why an award may stand on few raters. */
  thinCoverage: { name: string; reason: string }[];
  seed: number;
  formula: RecordedFormula;
}

export interface RecordedProposal {
  number: number;
  at: string;
  objectionsCloseAt: string;
  reason: string | null;
  awards: ProposedAward[];
}

export const RULING_OUTCOMES = ["sustained", "sustainedInPart", "overruled", "withdrawn"] as const;
export type RulingOutcome = (typeof RULING_OUTCOMES)[number];

export interface RecordedObjection {
  number: number;
  proposal: number;
  firmId: string;
  firm: string;
  at: string;
  text: string;
  attachments: { name: string; sha256: string }[];
  ruling: { outcome: RulingOutcome; text: string; at: string } | null;
}

export interface RecordedDistribution {
  number: number;
  at: string;
  cents: number;
  reason: string;
  parts: DistributionPart[];
}

export interface MatterContents extends ProposalBasis, ProposalTerms {
  kind: "matter";
  matter: {
    caption: string;
    court: string;
    docketNumber: string;
    master: string;
    simulated: boolean;
  };
  /** The last is the one that the rest of the record sets out. */
  proposals: RecordedProposal[];
  objections: RecordedObjection[];
  final: { at: string; authority: string } | null;
  distributions: RecordedDistribution[];
}

export type RecordContents = AllocationContents | MatterContents;

/** The software that computed the shares. */
export interface Provenance {
  release: string;
  methodVersion: number;
}

export interface Seal extends Provenance {
  format: typeof RECORD_FORMAT;
  version: number;
  /** The fingerprint of each part of the contents. The log's last entry names their own. */
  digests: Record<string, string>;
  audit: AuditEntry[];
  fingerprint: string;
}

export type MatterRecord = MatterContents & Seal;
export type SealedRecord = RecordContents & Seal;
