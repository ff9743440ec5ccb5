import type { Task } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import type { PreparedRatings } from "../prepared-ratings";
import { HonestFit } from "./model/honest-fit";
import { drawHonestScores, type HonestWorld } from "./model/honest-world";
import { layOut } from "./model/layout";
import { readScores } from "./model/readings";
import type { SearchSpace } from "./scans/search-space";
import { fitSweeps, strongestPattern } from "./strongest-pattern";

export interface HonestBatch {
  ratings: PreparedRatings;
  world: HonestWorld;
  space: SearchSpace;
  seed: number;
  /** Each simulated matter has a stream of its own, from this one up. */
  firstStream: number;
  count: number;
}

/** Gives the evidence of the strongest pattern in each of some honest matters. */
const honestMatters: Task<HonestBatch, number[]> = {
  path: "fees/collusion/honest-matters",
  run({ ratings, world, space, seed, firstStream, count }) {
    const layout = layOut(ratings);
    const fit = new HonestFit(layout);
    const scratch = new HonestFit(layout);
    return Array.from({ length: count }, (_, index) => {
      const scores = drawHonestScores(layout, world, new Random(seed, firstStream + index));
      fit.startAt(readScores(layout, scores), world).settle(fitSweeps(layout));
      return strongestPattern(fit, space, scratch)?.evidence ?? -Infinity;
    });
  },
};

export default honestMatters;
