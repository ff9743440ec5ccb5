import type { ParallelMap } from "@/lib/numerics/computation";
import { addTo, sum } from "@/lib/numerics/vectors";
import type { TensorFlow } from "../tensorflow";
import { type CellDocuments, shardCells } from "./cell-layout";
import cellPass from "./cell-pass.task";
import { type Evidence, MainEffects } from "./main-effects";
import {
  cellFactors,
  type LabelledCounts,
  NO_INTERACTIONS,
  rowOf,
  type TopicModel,
  topicFactors,
} from "./model";

/** Each pass lends every topic this much of a document, or a topic that left it could never return. */
const LENT_SHARE = 0.001;

export interface PassSettings {
  rounds: number;
  /** Whether regions and periods have deviations. */
  hasLabels: boolean;
  hasSparseTopics: boolean;
  /**
   * Main effects that were fitted without interactions have taken in what belongs to them. Ones
   * that lower words would lock that in, so at first they only raise, and the background may move.
   */
  interactions: "none" | "raising" | "all";
}

/** Variational EM, one pass at a time. */
export class TopicFitter {
  readonly model: TopicModel;
  /** A row for each document: the number of its words in each topic. */
  sizes = new Float32Array();
  readonly evidence: Evidence;
  private readonly shards: CellDocuments[][];
  private readonly lengths: Float64Array;
  private readonly wordTotals: Float64Array;

  constructor(
    private readonly tf: TensorFlow,
    data: LabelledCounts,
  ) {
    const { counts, cells, regionCount, periodCount } = data;
    const wordCount = counts.width;
    const cellCount = regionCount * periodCount;
    const cellCounts = new Float32Array(cellCount * wordCount);
    this.lengths = new Float64Array(cells.length);
    this.wordTotals = new Float64Array(wordCount);
    cells.forEach((cell, document) => {
      for (let at = counts.starts[document]; at < counts.starts[document + 1]; at++) {
        cellCounts[cell * wordCount + counts.columns[at]] += counts.values[at];
        this.wordTotals[counts.columns[at]] += counts.values[at];
        this.lengths[document] += counts.values[at];
      }
    });
    // Half a use keeps a word that only other documents have from being impossible.
    this.wordTotals = this.wordTotals.map((total) => Math.max(total, 0.5));
    const corpusLength = sum(this.wordTotals);

    this.shards = shardCells(data);
    this.model = {
      topicCount: 0,
      regionCount,
      periodCount,
      background: Float32Array.from(this.wordTotals, (total) => total / corpusLength),
      topics: new Float32Array(),
      regions: new Float32Array(regionCount * wordCount),
      periods: new Float32Array(periodCount * wordCount),
      interactions: Array.from({ length: cellCount }, () => NO_INTERACTIONS),
    };
    this.evidence = {
      topicCounts: new Float32Array(),
      cellCounts,
      sizes: new Float32Array(),
      dispersions: new Float32Array(wordCount).fill(1),
    };
  }

  /** Takes these deviations for its topics, and keeps those of the regions and periods. */
  startFrom(topics: Float32Array): void {
    const { model, evidence, lengths } = this;
    const topicCount = topics.length / model.background.length;
    Object.assign(model, { topics, topicCount });
    evidence.topicCounts = new Float32Array(topics.length);
    evidence.sizes = new Float32Array(model.interactions.length * topicCount);
    this.sizes = new Float32Array(lengths.length * topicCount).map(
      (_, at) => lengths[Math.floor(at / topicCount)] / topicCount,
    );
  }

  /** Returns the share of the corpus that moved from one topic to another. */
  async pass(settings: PassSettings, map: ParallelMap): Promise<number> {
    const moved = await this.expect(settings, map);
    const effects = new MainEffects(this.tf, this.model, this.evidence);
    if (settings.interactions === "raising") effects.updateBackground();
    if (settings.hasLabels) effects.updateLabels();
    effects.updateTopics(settings.hasSparseTopics);
    return moved;
  }

  private async expect(
    { rounds, interactions: fitting }: PassSettings,
    map: ParallelMap,
  ): Promise<number> {
    const { model, evidence, shards } = this;
    const wordCount = model.background.length;
    const [ofTopics, ofCells] = [topicFactors(model), cellFactors(model)];
    const inputs = shards.map((shard) => ({
      topicFactors: ofTopics,
      rounds,
      rules:
        fitting === "none"
          ? undefined
          : { dispersions: evidence.dispersions, mayLower: fitting === "all" },
      cells: shard.map(({ cell, documents, counts }) => ({
        counts,
        sizes: this.startingSizes(documents),
        factors: rowOf(ofCells, cell, wordCount).slice(),
        interactions: model.interactions[cell],
      })),
    }));
    const results = await map(cellPass, inputs);

    const squaredErrors = new Float64Array(wordCount);
    evidence.topicCounts.fill(0);
    let moved = 0;
    results.forEach((result, shard) => {
      addTo(evidence.topicCounts, result.wordCounts);
      addTo(squaredErrors, result.squaredErrors);
      result.cells.forEach(({ sizes, interactions }, at) => {
        model.interactions[shards[shard][at].cell] = interactions;
        moved += this.keepSizes(shards[shard][at], sizes);
      });
    });
    // Interactions would soak up the very bursts that the dispersions are there to discount.
    if (fitting === "none") {
      evidence.dispersions = evidence.dispersions.map((_, word) =>
        Math.max(1, squaredErrors[word] / this.wordTotals[word]),
      );
    }
    return moved / (2 * sum(this.lengths));
  }

  private startingSizes(documents: number[]): Float32Array {
    const { topicCount } = this.model;
    return new Float32Array(documents.length * topicCount).map((_, at) => {
      const document = documents[Math.floor(at / topicCount)];
      const lent = Math.max(1, LENT_SHARE * this.lengths[document]);
      return Math.max(lent, this.sizes[document * topicCount + (at % topicCount)]);
    });
  }

  private keepSizes({ cell, documents }: CellDocuments, sizes: Float32Array): number {
    const { topicCount } = this.model;
    const ofCell = rowOf(this.evidence.sizes, cell, topicCount).fill(0);
    let change = 0;
    documents.forEach((document, at) => {
      const [kept, found] = [rowOf(this.sizes, document, topicCount), rowOf(sizes, at, topicCount)];
      found.forEach((size, topic) => (change += Math.abs(size - kept[topic])));
      kept.set(found);
      addTo(ofCell, found);
    });
    return change;
  }
}
