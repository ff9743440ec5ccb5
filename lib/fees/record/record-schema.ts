import { z } from "zod";
import { METHODS } from "../allocation";
import { RECORD_FORMAT, RULING_OUTCOMES, type SealedRecord } from "./record";

const { array, boolean, int, number, strictObject: object, string } = z;
const text = string().regex(/^\P{Cs}*$/u, "Not well-formed text");
const texts = array(text);
const cents = int().nonnegative();
const method = z.enum(METHODS);

const party = { id: text, name: text };
const protocol = object({
  firms: array(object(party)),
  neutrals: array(object({ ...party, weight: number() })),
  method,
  disclosure: z.enum(["open", "confidential"]),
  deadline: text.nullable(),
  timeZone: text,
  leastRatings: int(),
  mostRatings: int().nullable(),
  selfRatings: boolean(),
});

const ballot = {
  raterId: text,
  salt: text,
  receipt: text,
  ratings: array(object({ ratedId: text, score: number(), reason: text.optional(), check: text })),
};

const share = number().min(0).max(1);
const formula = object({
  firms: array(
    object({
      name: text,
      share,
      interval: z.tuple([number(), number()]).optional(),
      simulationError: number().optional(),
    }),
  ),
  unallocated: object({ share }).optional(),
  // Recomputed and compared whole, so its fields need no list here.
  diagnostics: z.object({ sound: boolean(), warnings: texts }).catchall(number()),
});

const owed = { name: text, expensesCents: cents, capitalCents: cents, paidCents: cents };
const adjustment = z.discriminatedUnion("kind", [
  object({ kind: z.literal("fixed"), cents, reason: text }),
  object({ kind: z.literal("adjusted"), cents: int(), reason: text }),
]);
const ledger = object({
  grossCents: cents,
  reserveCents: cents,
  firms: array(object({ ...owed, adjustment: adjustment.optional() })),
});
const awards = object({
  divisibleCents: int(),
  formulaCents: int(),
  unallocatedCents: int(),
  lines: array(
    object({
      ...owed,
      formulaCents: int().nullable(),
      awardCents: int(),
      balanceCents: int(),
      overpaidCents: int(),
    }),
  ),
});

const shared = {
  format: z.literal(RECORD_FORMAT),
  version: int(),
  release: text,
  methodVersion: int(),
  seed: int().nonnegative(),
  formula,
  digests: z.record(text, text),
  audit: array(
    object({
      sequence: int(),
      at: text,
      actor: text,
      action: text,
      detail: text,
      previousHash: text,
      hash: text,
    }),
  ),
  fingerprint: text,
};

const allocationRecord = object({
  ...shared,
  kind: z.literal("allocation"),
  protocol: object({
    firms: texts,
    neutrals: texts,
    method,
    weights: array(object({ rater: text, weight: number() })),
    selfRatings: boolean(),
    draws: int().positive().optional(),
  }),
  ballots: array(object(ballot)),
  ledger: ledger.nullable(),
  awards: awards.nullable(),
});

const matterRecord = object({
  ...shared,
  kind: z.literal("matter"),
  matter: object({
    caption: text,
    court: text,
    docketNumber: text,
    master: text,
    simulated: boolean(),
  }),
  protocol,
  protocolHistory: array(
    object({
      change: z.enum(["opened", "amended", "reopened"]),
      changes: texts,
      reason: text.nullable(),
      at: text,
    }),
  ),
  firstClose: object({ at: text, protocol, receipts: texts }),
  ballots: array(object({ ...ballot, source: z.enum(["rater", "master"]), submittedAt: text })),
  affiliations: array(z.tuple([text, text])),
  exclusions: array(object({ raterId: text, ratedId: text.nullable(), reason: text, at: text })),
  outsideFormula: texts,
  thinCoverage: array(object({ name: text, reason: text })),
  ledger,
  awards,
  lodestar: array(object({ name: text, hours: number(), lodestarCents: cents })),
  findings: array(object({ name: text, text })),
  proposals: array(
    object({
      number: int(),
      at: text,
      objectionsCloseAt: text,
      reason: text.nullable(),
      awards: array(object({ firmId: text, name: text, awardCents: int() })),
    }),
  ).min(1),
  objections: array(
    object({
      number: int(),
      proposal: int(),
      firmId: text,
      firm: text,
      at: text,
      text,
      attachments: array(object({ name: text, sha256: text })),
      ruling: object({ outcome: z.enum(RULING_OUTCOMES), text, at: text }).nullable(),
    }),
  ),
  final: object({ at: text, authority: text }).nullable(),
  distributions: array(
    object({
      number: int(),
      at: text,
      cents,
      reason: text,
      parts: array(object({ name: text, cents: int() })),
    }),
  ),
});

export const recordSchema: z.ZodType<SealedRecord> = z.discriminatedUnion("kind", [
  allocationRecord,
  matterRecord,
]);
