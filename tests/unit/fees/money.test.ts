import fc from "fast-check";
import { expect, test } from "vitest";
import {
  divideCents,
  formatDollars,
  formatPercent,
  MOST_CENTS,
  parseDollars,
} from "@/lib/fees/money";

test("the cents left over go to the largest remainders", () => {
  // The exact amounts are 14.29, 28.57 and 57.14.
  expect(divideCents(100, [1, 2, 4])).toEqual([14, 29, 57]);
  expect(divideCents(100, [1, 1, 1, 0], ["c", "a", "b", ""])).toEqual([33, 34, 33, 0]);
});

test("any fund is paid out exactly, each claim within a cent, in any order", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: MOST_CENTS }), weights, (fund, claims) => {
      const total = claims.reduce((sum, claim) => sum + claim);
      const shares = claims.map((claim) => claim / total);
      const keys = claims.map((_, index) => `firm ${index}`);
      const cents = divideCents(fund, shares, keys);
      expect(cents.reduce((sum, paid) => sum + paid)).toBe(fund);
      cents.forEach((paid, index) =>
        expect(Math.abs(paid - fund * shares[index])).toBeLessThan(1.05),
      );
      expect(divideCents(fund, shares.toReversed(), keys.toReversed())).toEqual(cents.toReversed());
    }),
    { seed: 1 },
  );
});

test.each([
  ["$1,250,000.00", 125_000_000],
  [" 1250000 ", 125_000_000],
  ["USD 1 250 000.5", 125_000_050],
  ["$1.25 million", 125_000_000],
  ["1.005 Billion dollars", 100_500_000_000],
  ["19.99", 1999],
  [".07", 7],
  ["0", 0],
])("%s is %i cents", (text, cents) => {
  expect(parseDollars(text)).toBe(cents);
});

test.each([
  ["", "missing"],
  ["$", "not an amount"],
  ["-5", "negative"],
  ["($5.00)", "negative"],
  ["1,25", "not an amount"],
  ["1.250.000,00", "not an amount"],
  ["250.000", "decimal places"],
  ["€100", "not an amount"],
  ["1001 billion", "at most"],
])("%s is refused", (text, cause) => {
  expect(() => parseDollars(text)).toThrow(cause);
});

test("what is formatted reads back", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: MOST_CENTS }), (cents) => {
      expect(parseDollars(formatDollars(cents))).toBe(cents);
    }),
    { seed: 1 },
  );
});

test("formats show a sign only on an amount that is visibly negative", () => {
  expect([123456789, -1250, -0.2].map((cents) => formatDollars(cents))).toEqual([
    "$1,234,567.89",
    "-$12.50",
    "$0.00",
  ]);
  expect([formatPercent(-0.031, 1), formatPercent(-1e-9)]).toEqual(["-3.1%", "0.00%"]);
});
