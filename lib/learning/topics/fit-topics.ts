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
const DENSE = { hasLabels: true, hasSparseTopics: false, interactions: "none", rounds: 4 } as const;
const SEARCH: Stage = { ...DENSE, passes: [12, 40], settled: 0.02 };
const MERGED: Stage = { ...DENSE, passes: [4, 15], settled: 0.01 };
const SPARSE: Stage = { ...DENSE, hasSparseTopics: true, passes: [3, 15], settled: 0.005 };
const RAISING: Stage = { ...SPARSE, interactions: "raising", passes: [4, 4] };
const WHOLE: Stage = { ...SPARSE, interactions: "all", rounds: 6 };
const BLIND: Stage = { ...DENSE, hasLabels: false, passes: [12, 25], settled: 0.04 };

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

/** Runs stages of a fit, and reports its progress through `planned`. */
class Schedule {
  passes = 0;
  private allowed = 0;

  constructor(
    private readonly fitter: TopicFitter,
    private readonly planned: Stage[],
    private readonly computation: Computation,
  ) {}

  /** Says whether the stage settled. */
  async run(stage: Stage): Promise<boolean> {
    const { fitter, computation } = this;
    const [fewest, most] = stage.passes;
    const mostInAll = sum(this.planned.map(({ passes }) => passes[1]));
    let moved = 1;
    for (let pass = 0; pass < most && (pass < fewest || moved > stage.settled); pass++) {
      this.passes++;
      await checkIn(computation, (this.allowed + pass) / mostInAll, "Finding topics");
      moved = await fitter.pass(stage, computation.map);
    }
    this.allowed += most;
    return moved <= stage.settled;
  }
}

async function startAtRandom(
  data: LabelledCounts,
  topicCount: number,
  seed: number,
): Promise<TopicFitter> {
  const random = new Random(seed);
  const fitter = new TopicFitter(await loadTensorFlow(), data);
  fitter.startFrom(
    new Float32Array(topicCount * data.counts.width).map(() => STARTING_SPREAD * random.normal()),
  );
  return fitter;
}

export async function fitTopics(
  data: LabelledCounts,
  topicCount: number,
  computation: Computation,
): Promise<TopicFit> {
  const spareCount = Math.max(FEWEST_SPARE, Math.round(SPARE_SHARE * topicCount));
  const fitter = await startAtRandom(data, topicCount + spareCount, computation.seed);
  const schedule = new Schedule(fitter, [SEARCH, MERGED, SPARSE, RAISING, WHOLE], computation);
  await schedule.run(SEARCH);
  fitter.startFrom(mergedDeviations(fitter, topicCount));
  await schedule.run(MERGED);
  await schedule.run(SPARSE);
  const sage = structuredClone(fitter.model);
  await schedule.run(RAISING);
  const isSettled = await schedule.run(WHOLE);
  const { model, sizes, evidence } = fitter;
  return { model, sage, sizes, evidence, passes: schedule.passes, isSettled };
}

/** Topics that know nothing of the regions and periods. The whole fit's give each document's away. */
export async function fitBlindTopics(
  data: LabelledCounts,
  topicCount: number,
  computation: Computation,
): Promise<Pick<TopicFit, "model" | "evidence">> {
  const fitter = await startAtRandom(data, topicCount, computation.seed);
  await new Schedule(fitter, [BLIND], computation).run(BLIND);
  return { model: fitter.model, evidence: fitter.evidence };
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
