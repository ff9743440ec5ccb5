import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isInputError } from "@/lib/errors";
import { awardChanges } from "@/lib/fees/ledger/award-changes";
import { computeLedger } from "@/lib/fees/ledger/compute-ledger";
import { distributeReserve } from "@/lib/fees/ledger/distribute-reserve";
import { type Adjustment, type FirmTerms, sumOf } from "@/lib/fees/ledger/ledger";
import { objectionDeadline } from "@/lib/fees/record/objection-period";

const firm = (name: string, terms: Partial<FirmTerms> = {}) => ({
  name,
  expensesCents: 0,
  capitalCents: 0,
  paidCents: 0,
  ...terms,
});
const fixed = (cents: number): Adjustment => ({ kind: "fixed", cents, reason: "Why." });
const adjusted = (cents: number): Adjustment => ({ kind: "adjusted", cents, reason: "Why." });
const SHARES = {
  firms: [
    { name: "A", share: 0.6 },
    { name: "B", share: 0.3 },
    { name: "C", share: 0.1 },
  ],
};
const ledgerOf = (firms: FirmTerms[], reserveCents = 0) =>
  computeLedger({ grossCents: 1_000_00, reserveCents, firms }, SHARES);
const column = (firms: FirmTerms[], key: "awardCents" | "formulaCents") =>
  ledgerOf(firms).lines.map((line) => line[key]);

describe("worked by hand", () => {
  test("deductions come first, and earlier payments are netted off", () => {
    // $1,000 less $50, $30 and $120 leaves $800, which goes 480 : 240 : 80.
    const { divisibleCents, lines } = ledgerOf(
      [
        firm("A", { expensesCents: 50_00, paidCents: 100_00 }),
        firm("B", { capitalCents: 30_00, paidCents: 250_00 }),
        firm("C", { paidCents: 95_00 }),
      ],
      120_00,
    );
    expect(divisibleCents).toBe(800_00);
    expect(lines.map((line) => [line.awardCents, line.balanceCents, line.overpaidCents])).toEqual([
      [480_00, 430_00, 0],
      [240_00, 20_00, 10_00],
      [80_00, -15_00, 15_00],
    ]);
  });

  test("the others rebalance in proportion, beside the formula's figure", () => {
    const firms = [firm("A", { adjustment: adjusted(-100_00) }), firm("B"), firm("C")];
    expect(column(firms, "awardCents")).toEqual([500_00, 375_00, 125_00]);
    expect(column(firms, "formulaCents")).toEqual([600_00, 300_00, 100_00]);
  });

  test("a firm outside the formula is paid before the formula divides", () => {
    const firms = [firm("A"), firm("B"), firm("C"), firm("D", { adjustment: fixed(200_00) })];
    expect(column(firms, "awardCents")).toEqual([480_00, 240_00, 80_00, 200_00]);
    expect(column(firms, "formulaCents")).toEqual([480_00, 240_00, 80_00, null]);
  });

  test.each([
    [[firm("A"), firm("B"), firm("C"), firm("D")], /D is outside the formula/],
    [[firm("A"), firm("B"), firm("C"), firm("D", { adjustment: adjusted(1) })], /D is outside/],
    [[firm("A"), firm("B")], /C has a share but is not in the ledger/],
    [[firm("A", { adjustment: { ...fixed(1), reason: " " } }), firm("B"), firm("C")], /reason/],
    [[firm("A"), firm("B"), firm("C", { adjustment: adjusted(-100_01) })], /cannot be lowered/],
    [[firm("A", { adjustment: fixed(1_000_01) }), firm("B"), firm("C")], /only \$1,000.00/],
    [["A", "B", "C"].map((name) => firm(name, { adjustment: fixed(333_33) })), /\$0.01 over/],
    [[firm("A", { expensesCents: 1_000_00 }), firm("B"), firm("C")], /leaves nothing/],
  ])("refusal %#", (firms, message) => {
    expect(() => ledgerOf(firms)).toThrow(message);
  });
});

describe("any ledger", () => {
  const cents = (most: number) => fc.integer({ min: 0, max: most });
  const drawn = fc.constantFrom(1_000, 1e8, 1e14).chain((grossCents) => {
    const small = cents(grossCents / 100);
    const line = fc.record({
      weight: fc.oneof(fc.constant(1), fc.double({ min: 1e-6, max: 5, noNaN: true })),
      expensesCents: small,
      capitalCents: small,
      paidCents: cents(grossCents / 10),
      change: fc.constantFrom("none", "none", "none", "fix", "raise", "lower", "outside"),
      amount: small,
    });
    return fc.record({
      grossCents: fc.constant(grossCents + 1),
      reserveCents: cents(grossCents / 4),
      toNobody: fc.constantFrom(0, 0, 0.3),
      lines: fc.array(line, { minLength: 2, maxLength: 25, size: "max" }),
    });
  });
  const matters = drawn.map(({ lines, toNobody, ...fund }) => {
    const named = lines.map((line, index) => ({ ...line, name: `Firm ${index}` }));
    const firms = named.map(({ name, expensesCents, capitalCents, paidCents, change, amount }) => {
      const byChange = {
        none: undefined,
        fix: fixed(amount),
        outside: fixed(amount),
        raise: adjusted(amount),
        lower: adjusted(-amount),
      };
      return { name, expensesCents, capitalCents, paidCents, adjustment: byChange[change] };
    });
    const inside = named.filter(({ change }) => change !== "outside");
    const whole = sumOf(inside, ({ weight }) => weight) + toNobody;
    const formula = {
      firms: inside.map(({ name, weight }) => ({ name, share: weight / whole })),
      unallocated: toNobody ? { share: toNobody / whole } : undefined,
    };
    return { terms: { ...fund, firms }, formula };
  });

  type Matter = typeof matters extends fc.Arbitrary<infer Value> ? Value : never;
  const always =
    (check: (matter: Matter, ledger: ReturnType<typeof computeLedger>) => void) => () =>
      fc.assert(
        fc.property(matters, (matter) => {
          let ledger;
          try {
            ledger = computeLedger(matter.terms, matter.formula);
          } catch (error) {
            fc.pre(!isInputError(error));
            throw error;
          }
          check(matter, ledger);
        }),
        { seed: 6, numRuns: 500 },
      );

  test(
    "accounts for every cent of the fund",
    always(({ terms }, { lines, unallocatedCents, divisibleCents }) => {
      expect(
        lines.every(({ awardCents }) => Number.isSafeInteger(awardCents) && awardCents >= 0),
      ).toBe(true);
      expect(sumOf(lines, (line) => line.awardCents) + unallocatedCents).toBe(divisibleCents);
      const paidOrDue = sumOf(lines, (line) => line.paidCents + line.balanceCents);
      expect(paidOrDue + terms.reserveCents + unallocatedCents).toBe(terms.grossCents);
    }),
  );

  test(
    "pays what was decided, and the rest within a cent of their shares",
    always(({ terms, formula }, { lines, unallocatedCents }) => {
      const free = lines.filter((_, index) => !terms.firms[index].adjustment);
      const shareOf = (name: string) => formula.firms.find((entry) => entry.name === name)!.share;
      const perShare =
        (sumOf(free, (line) => line.awardCents) + unallocatedCents) /
        (sumOf(free, ({ name }) => shareOf(name)) + (formula.unallocated?.share ?? 0));
      for (const [index, { name, awardCents, formulaCents }] of lines.entries()) {
        const { adjustment } = terms.firms[index];
        if (!adjustment) expect(Math.abs(awardCents - perShare * shareOf(name))).toBeLessThan(1.05);
        else
          expect(awardCents).toBe(
            adjustment.cents + (adjustment.kind === "fixed" ? 0 : formulaCents!),
          );
      }
    }),
  );

  test(
    "gives the same cents in another order",
    always(({ terms, formula }, { lines }) => {
      const reversed = computeLedger(
        { ...terms, firms: terms.firms.toReversed() },
        { ...formula, firms: formula.firms.toReversed() },
      );
      expect(reversed.lines.toReversed()).toEqual(lines);
    }),
  );

  test(
    "distributes its reserve exactly, by the final awards",
    always(({ terms: { reserveCents } }, { lines }) => {
      const awarded = sumOf(lines, (line) => line.awardCents);
      fc.pre(reserveCents > 0 && awarded > 0);
      const parts = distributeReserve(lines, reserveCents, reserveCents);
      expect(sumOf(parts, (part) => part.cents)).toBe(reserveCents);
      for (const [index, part] of parts.entries()) {
        const exact = reserveCents * (lines[index].awardCents / awarded);
        expect(Math.abs(part.cents - exact)).toBeLessThan(1.05);
      }
      expect(() => distributeReserve(lines, reserveCents + 1, reserveCents)).toThrow(/is left/);
    }),
  );
});

test("a revision follows a renamed firm, and shows one added or struck", () => {
  const award = (firmId: string, name: string, awardCents: number) => ({
    firmId,
    name,
    awardCents,
  });
  const changes = awardChanges(
    [award("a", "Old", 50), award("b", "Same", 30), award("c", "Struck", 20)],
    [award("a", "New", 65), award("b", "Same", 30), award("d", "Added", 5)],
  );
  expect(changes.map(({ name, changeCents }) => [name, changeCents])).toEqual([
    ["Struck", -20],
    ["New", 15],
    ["Added", 5],
  ]);
});

test("the time to object ends at local midnight, and never on a weekend or a federal holiday", () => {
  const deadline = (from: string) =>
    objectionDeadline(new Date(from), 21, "America/Chicago").toISOString();
  // Late on Monday 1 March in Chicago; the clocks go forward before Monday 22 March.
  expect(deadline("2027-03-02T03:00:00Z")).toBe("2027-03-23T04:59:59.999Z");
  // Saturday 2 January, so the last day is Monday 25 January.
  expect(deadline("2027-01-02T18:00:00Z")).toBe("2027-01-26T05:59:59.999Z");
  // Thanksgiving is Thursday 25 November.
  expect(deadline("2027-11-04T18:00:00Z")).toBe("2027-11-27T05:59:59.999Z");
  // Sunday 4 July is observed on the Monday.
  expect(deadline("2027-06-12T18:00:00Z")).toBe("2027-07-07T04:59:59.999Z");
  // Saturday 1 January 2028 is observed on Friday 31 December.
  expect(deadline("2027-12-10T18:00:00Z")).toBe("2028-01-04T05:59:59.999Z");
});
