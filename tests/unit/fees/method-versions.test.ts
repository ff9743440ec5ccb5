// A record is verified by recomputing it, so any change in these shares must raise the method's version.
import { expect, test } from "vitest";
import { METHODS } from "@/lib/fees/allocation";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { allocateBy } from "./rating-sets";

/** Each method's version, and the largest firm's share as that version first computed it. */
const RELEASED = {
  robust: [2, 0.23805420621684767],
  impartial: [2, 0.23512005772099778],
  pairwise: [1, 0.21844398794642966],
  individual: [1, 0.22419131100456535],
  linear: [1, 0.23698389759763994],
  compositional: [1, 0.22819628751755508],
  "collusion-resistant": [1, 0.23493432600333275],
  "de-clippel": [1, 0.47518935255458955],
};

test.each(METHODS)("%s gives what its version gave", async (method) => {
  const matter = simulateMatter({
    firms: method === "de-clippel" ? 5 : 9,
    scheme: "rounding",
    seed: 1,
  });
  const { methodVersion, firms } = await allocateBy(method, matter, { draws: 40 });
  expect([methodVersion, firms[0].share]).toEqual(RELEASED[method]);
});
