import { expect, test } from "vitest";
import { trainSequenceTagger } from "@/lib/learning/sequence-tagger";
import { Random } from "@/lib/numerics/random";

test("it learns tags that only the tags before them can tell", () => {
  const random = new Random(1);
  // Names are tagged 1 where they begin and 2 where they go on, though their words look alike.
  const make = (length: number) => {
    const words = Array.from({ length }, () => ["other", "name"][random.below(2)]);
    const tags = words.map((word, at) => (word === "other" ? 0 : words[at - 1] === "name" ? 2 : 1));
    return { features: words.map((word) => [word]), tags };
  };
  const tagger = trainSequenceTagger(
    Array.from({ length: 200 }, () => make(8)),
    { tagCount: 3, epochs: 5 },
    random,
  );
  const { features, tags } = make(100);
  expect(tagger(features)).toEqual(tags);
  expect(tagger([])).toEqual([]);
});
