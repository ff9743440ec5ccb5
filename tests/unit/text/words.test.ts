import fc from "fast-check";
import { expect, test } from "vitest";
import { NgramFinder } from "@/lib/text/ngrams";
import { tokenize } from "@/lib/text/tokenize";

test("a word is letters and digits, with any apostrophes inside it", () => {
  const unit = fc.constantFrom(..."aZ9 '’-.é\u0301٣𝒜😀", "\ud835", "\udc9c");
  const property = fc.property(fc.string({ unit, maxLength: 20, size: "max" }), (text) => {
    const words = [...text.matchAll(/[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*/gu)];
    expect(tokenize(text)).toEqual(
      words.map(({ 0: word, index }) => ({ text: word, start: index, end: index + word.length })),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("every use of every n-gram is found and counted", () => {
  const word = fc.nat(2);
  const ngrams = fc.uniqueArray(fc.array(word, { minLength: 1, maxLength: 4 }), {
    selector: String,
  });
  const property = fc.property(
    ngrams,
    fc.array(word, { maxLength: 30, size: "max" }),
    (sought, text) => {
      const starts = sought.map((ngram) =>
        [...text.keys()].filter((start) => ngram.every((each, at) => text[start + at] === each)),
      );
      const finder = new NgramFinder(sought, 0);
      const found = sought.map((): number[] => []);
      finder.scan(Int32Array.from(text), (ngram, start) => found[ngram].push(start));
      const tally = new Int32Array(sought.length);
      finder.count(Int32Array.from(text), tally);
      expect(found).toEqual(starts);
      expect([...tally]).toEqual(starts.map(({ length }) => length));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
