import { expect, test } from "vitest";
import { trainSequenceTagger } from "@/lib/learning/sequence-tagger";
import { Random } from "@/lib/numerics/random";

test("it learns tags that only the tags before them can tell", () => {
  const random = new Random(1);
  // Each word takes the tag of the last switch, however far back that is.
  const make = (length: number) => {
    const words = Array.from(
      { length },
      (_, at) => ["off", "on", "word", "word"][random.below(at ? 4 : 2)],
    );
    let tag = 0;
    const tags = words.map((word) => (tag = word === "word" ? tag : Number(word === "on")));
    return { features: words.map((word) => [word]), tags };
  };
  const tagger = trainSequenceTagger(
    Array.from({ length: 200 }, () => make(8)),
    { tagCount: 2, epochs: 5 },
    random,
  );
  const { features, tags } = make(100);
  expect(tagger(features)).toEqual(tags);
  expect(tagger([])).toEqual([]);
});
