import type { Task } from "@/lib/numerics/computation";
import { addTo } from "@/lib/numerics/vectors";
import type { SparseRows } from "../sparse-rows";
import { inferTopics } from "./infer-topics";
import { fitInteractions, type InteractionRules } from "./interactions";
import { cellFrequencies, type Interactions, NO_INTERACTIONS } from "./model";

export interface CellWork {
  counts: SparseRows;
  /** A row for each of the cell's documents: the number of its words in each topic. */
  sizes: Float32Array;
  factors: Float32Array;
  interactions: Interactions;
}

interface Input {
  topicFactors: Float32Array;
  cells: CellWork[];
  rounds: number;
  /** Given once interactions are to be fitted. */
  rules?: InteractionRules;
}

export interface PassResult {
  cells: Pick<CellWork, "sizes" | "interactions">[];
  wordCounts: Float32Array;
  squaredErrors: Float64Array;
}

/** The E step for some cells, and the M step for their interactions, which no other cell shares. */
const cellPass: Task<Input, PassResult> = {
  path: "learning/topics/cell-pass",
  async run({ topicFactors, cells, rounds, rules }) {
    const result: PassResult = {
      cells: [],
      wordCounts: new Float32Array(topicFactors.length),
      squaredErrors: new Float64Array(cells[0].factors.length),
    };
    for (const { counts, sizes, factors, interactions } of cells) {
      const { frequencies, normalizers } = cellFrequencies(topicFactors, factors, interactions);
      const { wordCounts, squaredErrors } = await inferTopics(counts, frequencies, sizes, rounds);
      addTo(result.wordCounts, wordCounts);
      addTo(result.squaredErrors, squaredErrors);
      result.cells.push({
        sizes,
        interactions: rules
          ? fitInteractions({ counts, wordCounts, topicFactors, factors, normalizers }, rules)
          : NO_INTERACTIONS,
      });
    }
    return result;
  },
};

export default cellPass;
