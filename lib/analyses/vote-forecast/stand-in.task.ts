import { quietComputation, type Task } from "@/lib/numerics/computation";
import { paperForecast } from "./paper-forecast";
import type { Docket } from "./read-docket";
import { RecordForecaster } from "./record-forecaster";
import { type ScoredVote, scoredVotes } from "./score";
import { mapNeighbours, mapTerms } from "./term-map";

type Input = { docket: Docket; term: number; seed: number };
/** Absent if no case of the term has citations. */
type Output = { withMap: ScoredVote[]; paper: ScoredVote[] } | undefined;

/** Maps the past anew, and forecasts one decided term with its own opinions' citations. */
const task: Task<Input, Output> = {
  path: "analyses/vote-forecast/stand-in",
  async run({ docket: { decided, usable, citations, votes }, term, seed }) {
    const terms = decided.slice(0, term + 1);
    const map = await mapTerms(terms, citations, votes, quietComputation(seed));
    if (!map) return undefined;
    const forecaster = new RecordForecaster(terms, usable, mapNeighbours(map));
    return {
      withMap: scoredVotes(decided[term], forecaster.forecast(term)),
      paper: scoredVotes(decided[term], paperForecast(decided[term], map, votes)),
    };
  },
};

export default task;
