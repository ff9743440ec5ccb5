import type { Computation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { checkIn } from "@/lib/numerics/stage";
import { sum } from "@/lib/numerics/vectors";
import { loadTensorFlow } from "../tensorflow";
import { type Evidence, smoothDeviation } from "./main-effects";
import { mergeTopics } from "./merge-topics";
import type { LabelledCounts, TopicModel } from "./model";
import { type PassSettings, TopicFitter } from "./topic-fitter";

const STARTING_SPREAD = 0.3;
/** From a random start, two subjects often share one topic for good unless there are topics to spare. */
const SPARE_SHARE = 0.4;
const FEWEST_SPARE = 3;

interface Stage extends PassSettings {
  passes: [fewest: number, most: number];
  /** It ends once a pass moves less of the corpus than this from one topic to another. */
  settled: number;
}

// A sparse prior would erase topics that have not yet formed, and interactions would take over
// their words, so each is switched on when the parts before it have settled.
const DENSE = { hasSparseTopics: false, interactions: "none", rounds: 4 } as const;
const SEARCH: Stage = { ...DENSE, passes: [12, 40], settled: 0.02 };
const MERGED: Stage = { ...DENSE, passes: [4, 15], settled: 0.01 };
const SPARSE: Stage = { ...DENSE, hasSparseTopics: true, passes: [3, 15], settled: 0.005 };
const RAISING: Stage = { ...SPARSE, interactions: "raising", passes: [4, 4] };
const WHOLE: Stage = { ...SPARSE, interactions: "all", rounds: 6 };
const MOST_PASSES = sum([SEARCH, MERGED, SPARSE, RAISING, WHOLE].map(({ passes }) => passes[1]));

export interface TopicFit {
  model: TopicModel;
  /** SAGE (Eisenstein, Ahmed and Xing, 2011): the same fit before interactions were switched on. */
  sage: TopicModel;
  /** A row for each document: the number of its words in each topic. */
  sizes: Float32Array;
  evidence: Evidence;
  passes: number;
  isSettled: boolean;
}

export async function fitTopics(
  data: LabelledCounts,
  topicCount: number,
  computation: Computation,
): Promise<TopicFit> {
  let passes = 0;
  let passesAllowed = 0;
  async function run(fitter: TopicFitter, stage: Stage): Promise<boolean> {
    const [fewest, most] = stage.passes;
    let moved = 1;
    for (let pass = 0; pass < most && (pass < fewest || moved > stage.settled); pass++) {
      await checkIn(
        computation,
        (passesAllowed + pass) / MOST_PASSES,
        `Finding topics: pass ${++passes}`,
      );
      moved = await fitter.pass(stage, computation.map);
    }
    passesAllowed += most;
    return moved <= stage.settled;
  }

  const random = new Random(computation.seed);
  const searchCount = topicCount + Math.max(FEWEST_SPARE, Math.round(SPARE_SHARE * topicCount));
  const fitter = new TopicFitter(await loadTensorFlow(), data);
  fitter.startFrom(
    new Float32Array(searchCount * data.counts.width).map(() => STARTING_SPREAD * random.normal()),
  );
  await run(fitter, SEARCH);
  fitter.startFrom(mergedDeviations(fitter, topicCount));
  await run(fitter, MERGED);
  await run(fitter, SPARSE);
  const sage = structuredClone(fitter.model);
  await run(fitter, RAISING);
  const isSettled = await run(fitter, WHOLE);
  return {
    model: fitter.model,
    sage,
    sizes: fitter.sizes,
    evidence: fitter.evidence,
    passes,
    isSettled,
  };
}

function mergedDeviations(
  { model: { background }, evidence }: TopicFitter,
  topicCount: number,
): Float32Array {
  const deviations = new Float32Array(topicCount * background.length);
  mergeTopics(evidence.topicCounts, background.length, topicCount).forEach((counts, topic) => {
    const size = sum(counts);
    deviations.set(
      counts.map((count, word) => smoothDeviation(count, size * background[word])),
      topic * background.length,
    );
  });
  return deviations;
}
