import { createHash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { allocate } from "@/lib/fees/allocate";
import type { AllocationInput } from "@/lib/fees/allocation";
import { computeLedger } from "@/lib/fees/ledger/compute-ledger";
import type { MatterRecord } from "@/lib/fees/record/record";
import { recordAllocation } from "@/lib/fees/record/record-allocation";
import { serializeRecord } from "@/lib/fees/record/serialize-record";
import { verifyRecord } from "@/lib/fees/record/verify/verify-record";
import { fingerprint } from "@/lib/fingerprint";
import { quietComputation } from "@/lib/numerics/computation";
import { simulatedCase } from "./simulated-case";

const verify = (text: string, cited?: string) => verifyRecord(text, quietComputation(0), cited);

/** As a forger would leave it: changed, with a fingerprint to match. */
function forged<Forged extends object>(record: Forged, change: (record: Forged) => unknown) {
  const copy = JSON.parse(JSON.stringify(record));
  change(copy);
  delete copy.fingerprint;
  return JSON.stringify({ ...copy, fingerprint: fingerprint(copy) });
}

async function faultsIn(text: string) {
  const verdict = await verify(text);
  return verdict.outcome === "failed"
    ? verdict.faults.map(({ path, message }) => `${path}: ${message}`)
    : [];
}

function leafPaths(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, inner]) => leafPaths(inner, [...path, key]));
}

describe("a matter's record", () => {
  let record: MatterRecord;
  beforeAll(async () => ({ record } = await simulatedCase(6, "open", "pairwise")));

  test("verifies, however its JSON is laid out", async () => {
    expect((await verify(serializeRecord(record))).outcome).toBe("verified");
    expect((await verify(JSON.stringify(record, null, 2), record.fingerprint)).outcome).toBe(
      "verified",
    );
    expect((await verify(serializeRecord(record), "0".repeat(64))).outcome).toBe("failed");
  });

  test.each<[string, (record: MatterRecord) => unknown, RegExp]>([
    [
      "a score",
      (r) => (r.ballots[1].ratings[2].score += 1),
      /^ballots\[1\]\.ratings\[2\]: The rating that =SUM\(A1\) gave \S/,
    ],
    ["a dropped rating", (r) => r.ballots[1].ratings.pop(), /^ballots\[1\]: The ballot of =SUM/],
    ["a dropped ballot", (r) => r.ballots.pop(), /^ballots: /],
    ["a ballot given twice", (r) => r.ballots.push(r.ballots[1]), /^ballots\[5\]: .*second ballot/],
    [
      "an award",
      (r) => (r.awards.lines[1].awardCents += 1),
      /^awards\.lines\[1\]\.awardCents: .* for =SUM\(A1\)/,
    ],
    [
      "a distribution",
      (r) => (r.distributions[0].parts[1].cents -= 1),
      /^distributions\[0\]\.parts\[1\]/,
    ],
    [
      "a share",
      (r) => (r.formula.firms[1].share *= 1.01),
      /^formula\.firms\[1\]\.share: .* for =SUM/,
    ],
    ["the seed", (r) => (r.seed += 1), /^seed: /],
    ["a log entry", (r) => (r.audit[1].detail = "Nothing."), /^audit\[1\]: .*entry 2/],
    ["a dropped log entry", (r) => r.audit.shift(), /^audit\[0\]: /],
    ["a shortened log", (r) => r.audit.pop(), /^audit: .*stops after entry 2/],
    ["a dropped exclusion", (r) => r.exclusions.pop(), /^exclusions: /],
    [
      "a score made text",
      (r) => Object.assign(r.ballots[0].ratings[0], { score: "9" }),
      /^ballots\[0\]\.ratings\[0\]\.score/,
    ],
    [
      "the ledger and its awards together",
      (r) => {
        r.ledger.firms[0].paidCents += 1;
        r.awards = computeLedger(r.ledger, r.formula);
      },
      /^(awards|ledger): /,
    ],
  ])("fails on %s and names the place, even with a new fingerprint", async (_, change, place) => {
    expect((await faultsIn(forged(record, change)))[0]).toMatch(place);
  });

  test("no value at all can be changed and still verify", async () => {
    // Another format is refused outright, and the release matters only to another method version.
    const paths = leafPaths(record).filter(
      ([part]) => !["format", "fingerprint", "release"].includes(part),
    );
    expect(paths.length).toBeGreaterThan(300);
    const passed = [];
    for (const path of paths) {
      const text = forged(record, (copy) => {
        const holder = path
          .slice(0, -1)
          .reduce((inner, key) => inner[key], copy as never) as Record<string, unknown>;
        const value = holder[path.at(-1)!];
        holder[path.at(-1)!] = typeof value === "boolean" ? !value : (value as number) + 1;
      });
      if ((await verify(text)).outcome === "verified") passed.push(path.join("."));
    }
    expect(passed).toEqual([]);
  });

  test("fails on a field given twice, which JSON would hide", async () => {
    const text = serializeRecord(record).replace('"awardCents":', '"awardCents":1,"awardCents":');
    expect(await faultsIn(text)).toEqual([expect.stringMatching(/^awardCents: .*twice/)]);
  });

  test("from another version of the method, is checked in all else but not verified", async () => {
    const later = (copy: MatterRecord) => (copy.methodVersion += 1);
    expect(await verify(forged(record, later))).toMatchObject({
      outcome: "needs-release",
      release: "0.0.7",
    });
    const alsoAltered = forged(record, (copy) => [
      later(copy),
      (copy.awards.lines[0].awardCents += 1),
    ]);
    expect((await faultsIn(alsoAltered))[0]).toMatch(/^awards\.lines\[0\]\.awardCents/);
    expect((await verify(forged(record, (copy) => (copy.version += 1)))).outcome).toBe(
      "needs-release",
    );
  });

  test.each(["", "[]", "null", '{"format":"other"}', '{"format":"meruit-record"'])(
    "%j is no record",
    async (text) => {
      await expect(verify(text)).rejects.toThrow(/not a record/);
    },
  );
});

describe("the command line's record", () => {
  const rate = (rater: string, scores: Record<string, number>) =>
    Object.entries(scores).map(([rated, score]) => ({ rater, rated, score }));
  const input: AllocationInput = {
    firms: ["C", "B", "A"],
    neutrals: [],
    ratings: [
      ...rate("A", { B: 2, C: 1 }),
      ...rate("B", { A: 3, C: 1 }),
      ...rate("C", { A: 1, B: 1 }),
    ],
    method: "robust",
    weights: [],
    selfRatings: false,
    fundCents: 1_000_000_01,
    draws: 400,
  };
  const tied = input.ratings.map((rating) => ({ ...rating, score: 1 }));

  test.each<Partial<AllocationInput>>([
    {},
    { weights: [{ rater: "A", weight: 2 }] },
    { method: "de-clippel" },
    { method: "de-clippel", ratings: tied },
    { fundCents: undefined },
  ])("has the command's own cents, and verifies: %j", async (options) => {
    const given = { ...input, ...options };
    const allocation = await allocate(given, quietComputation(7));
    const record = recordAllocation(given, allocation);
    expect(allocation.firms.map((_, index) => record.awards?.lines[index].awardCents)).toEqual(
      allocation.firms.map(({ awardCents }) => awardCents),
    );
    expect(await faultsIn(serializeRecord(record))).toEqual([]);
  });

  test("fails when every hash is in order but the shares are not the method's", async () => {
    const allocation = await allocate(input, quietComputation(7));
    allocation.firms[0].share += 0.01;
    allocation.firms[1].share -= 0.01;
    const faults = await faultsIn(serializeRecord(recordAllocation(input, allocation)));
    expect(faults).toContainEqual(
      expect.stringMatching(/^awards\.lines\[0\]\.awardCents: .* for C,/),
    );
  });

  test("has as its fingerprint the SHA-256 of the rest of its text", async () => {
    const record = recordAllocation(input, await allocate(input, quietComputation(7)));
    const rest = serializeRecord(record)
      .trim()
      .replace(`"fingerprint":"${record.fingerprint}",`, "");
    expect(createHash("sha256").update(rest).digest("hex")).toBe(record.fingerprint);
  });
});
