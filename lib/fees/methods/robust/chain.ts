import { solveLowerTransposed } from "@/lib/numerics/cholesky";
import type { Random } from "@/lib/numerics/random";
import { NormalEquations } from "./normal-equations";
import { drawNoise, drawRates } from "./hyperparameters";
import { Margin } from "./margin";
import type { RobustModel } from "./model";
import { LOG_SHARE_VARIANCE } from "./priors";
import { Verdicts, type ChainState } from "./verdicts";

/** About how many of a factorisation's steps take as long as one rating's turn in a sweep. */
const STEPS_PER_RATING = 120;
/** One rating hardly moves a longer ballot's scale, so judging it on the firms' turn is enough. */
const LONGEST_SHORT_BALLOT = 6;

/** A Markov chain on the robust model. It changes the state that it is given. */
export class Chain {
  readonly verdicts: Verdicts;
  readonly logShares: Float64Array;
  /** The log shares' mean given all else, whose average is far steadier than that of the draws. */
  expectedLogShares: Float64Array;
  private readonly scales: Float64Array;
  private readonly system: NormalEquations;
  private readonly firms: Margin;
  private readonly ballots: Margin;
  private readonly graded: Int32Array;
  private readonly onShortBallots: Int32Array;
  private readonly sweepsPerFactoring: number;
  private sweepCount = 0;

  constructor(
    model: RobustModel,
    state: ChainState,
    private readonly random: Random,
  ) {
    const { firmCount, firmOf, ballotOf, ballotStarts } = model;
    const verdicts = (this.verdicts = new Verdicts(model, state));
    const logShares = (this.logShares = new Float64Array(firmCount));
    const scales = (this.scales = new Float64Array(model.ballotCount));
    const priorPrecision = 1 / LOG_SHARE_VARIANCE;
    this.system = new NormalEquations(model, LOG_SHARE_VARIANCE);
    this.firms = new Margin(verdicts, random, firmOf, logShares, ballotOf, scales, priorPrecision);
    this.ballots = new Margin(verdicts, random, ballotOf, scales, firmOf, logShares, 0);
    this.graded = Int32Array.from(firmOf.keys()).filter((rating) => model.isGraded[rating]);
    this.onShortBallots = this.graded.filter((rating) => {
      const ballot = ballotOf[rating];
      return ballotStarts[ballot + 1] - ballotStarts[ballot] <= LONGEST_SHORT_BALLOT;
    });
    this.expectedLogShares = this.system.logShares;
    const factoringSteps = (firmCount * firmCount * firmCount) / 6;
    this.sweepsPerFactoring = Math.ceil(factoringSteps / (STEPS_PER_RATING * firmOf.length));
    this.drawAllAtOnce();
  }

  sweep(): void {
    const { verdicts, random } = this;
    this.judge(this.ballots, this.onShortBallots);
    drawNoise(verdicts, this.logShares, this.scales, random);
    drawRates(verdicts, random);
    this.judge(this.firms, this.graded);
    this.expectedLogShares = this.firms.means;
    if (++this.sweepCount % this.sweepsPerFactoring === 0) this.drawAllAtOnce();
  }

  private judge(margin: Margin, ratings: Int32Array): void {
    margin.tally();
    margin.judgeRatings(ratings);
    margin.judgeSchemes();
    margin.drawEffects();
    margin.jumpBetweenCamps();
  }

  /** Leaves the scales stale: the ballots' turn comes next, and integrates them out. */
  private drawAllAtOnce(): void {
    const { system, logShares, random } = this;
    system.solve(this.verdicts.values, this.verdicts.precisions);
    for (let firm = 0; firm < logShares.length; firm++) logShares[firm] = random.normal();
    solveLowerTransposed(system.factor, logShares.length, logShares);
    for (let firm = 0; firm < logShares.length; firm++) logShares[firm] += system.logShares[firm];
    this.expectedLogShares = system.logShares;
  }
}
