import { expect, test } from "vitest";
import { confidentialAccount } from "@/lib/fees/disclosure";

const firms = [
  { name: "A", share: 0.2 },
  { name: "B", share: 0.8 },
];
const fitWith = (implied: number[]) => ({
  firms,
  ratings: implied.map((impliedShare, index) => ({ rater: `R${index}`, rated: "A", impliedShare })),
});
const bands = (implied: number[]) =>
  confidentialAccount("A", [], { firms }, fitWith(implied)).received;

test("ratings received are counted in three bands around the share", () => {
  expect(bands([0.1, 0.17, 0.24, 0.26, 0.9])).toEqual({ below: 1, near: 2, above: 2 });
});

test("there are no counts below four raters, or when they would tell what each rater did", () => {
  expect(bands([0.1, 0.2, 0.3])).toBeNull();
  expect(bands([0.1, 0.1, 0.1, 0.1])).toBeNull();
});

test("a revision moves the shares shown but not the counts", () => {
  const revised = {
    firms: [
      { name: "A", share: 0.5 },
      { name: "B", share: 0.5 },
    ],
  };
  const first = fitWith([0.1, 0.2, 0.2, 0.3]);
  expect(confidentialAccount("A", [{ rated: "B", score: 3 }], revised, first)).toEqual({
    given: [{ rated: "B", score: 3, ballotShare: 1, awardShare: 0.5 }],
    received: { below: 1, near: 2, above: 1 },
  });
});
